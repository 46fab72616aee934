//! Unusual streams to run a program on.

use super::command::{on_a_file, solved};
use super::system::Finished;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::io::OwnedFd;
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::process::{Command, Stdio};
use std::{thread, time::Duration};

/// Each datagram is one read, and an empty one is the end of the input.
#[cfg(target_os = "linux")]
pub fn in_reads_of(size: usize, mut command: Command, bytes: &[u8]) -> Finished {
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    command.stdin(OwnedFd::from(theirs)).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn().unwrap();
    drop(command);
    // It stops reading after the last case.
    let _ = bytes.chunks(size).chain([&[][..]]).try_for_each(|piece| ours.send(piece).map(drop));
    child.wait_with_output().unwrap().into()
}

/// What a program prints, a write at a time. Each write is one datagram.
#[cfg(target_os = "linux")]
pub fn writes_of(mut command: Command, input: &str) -> Vec<String> {
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    let receiver = thread::spawn(move || {
        let mut buffer = vec![0; 1 << 18];
        let next = || {
            let length = ours.recv(&mut buffer).unwrap();
            (length > 0).then(|| String::from_utf8_lossy(&buffer[..length]).into_owned())
        };
        std::iter::from_fn(next).collect()
    });
    command.stdout(OwnedFd::from(theirs.try_clone().unwrap()));
    assert_eq!(on_a_file(&mut command, input), solved(""));
    // An empty datagram tells the receiver that the program has ended.
    theirs.send(&[]).unwrap();
    receiver.join().unwrap()
}

/// Stdin is empty at first, and stdout fills up, so both would block.
pub fn assert_waits_on_streams_that_do_not_block(mut command: Command) {
    const CASES: usize = 400_000;
    let pair = || {
        let (ours, theirs) = UnixStream::pair().unwrap();
        theirs.set_nonblocking(true).unwrap();
        (ours, Stdio::from(OwnedFd::from(theirs)))
    };
    let ((mut input, stdin), (mut output, stdout)) = (pair(), pair());
    let mut child = command.stdin(stdin).stdout(stdout).spawn().unwrap();
    drop(command);
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(200));
        input.write_all(format!("{CASES}\n{}", "SC\n..\n".repeat(CASES)).as_bytes())
    });
    thread::sleep(Duration::from_millis(700));
    let mut answers = String::new();
    output.read_to_string(&mut answers).unwrap();
    assert!(child.wait().unwrap().success() && answers == "-1\n".repeat(CASES));
}

/// The peer of this socket closes with an answer unread, so the next write to it is reset.
#[cfg(target_os = "linux")]
pub fn assert_ends_quietly_when_reset(mut command: Command) {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let stdout = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    command.stdin(Stdio::piped()).stdout(OwnedFd::from(stdout)).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"SC ..\n").unwrap();
    listener.accept().unwrap().0.peek(&mut [0]).unwrap();
    while stdin.write_all(b"SC ..\n").is_ok() {}
    assert_eq!(Finished::from(child.wait_with_output().unwrap()), solved(""));
}

/// The keyboard and screen, and the terminal that a program sees.
#[cfg(target_os = "linux")]
pub fn open_terminal() -> (File, File) {
    use std::os::raw::c_int;
    use std::os::unix::io::{AsRawFd, FromRawFd};

    extern "C" {
        fn unlockpt(master: c_int) -> c_int;
        fn ptsname_r(master: c_int, name: *mut u8, length: usize) -> c_int;
        fn open(path: *const u8, flags: c_int, ...) -> c_int;
    }
    const READ_WRITE_NOT_CONTROLLING_CLOSE_ON_EXEC: c_int = 0o2_000_402;

    let keyboard = File::options().read(true).write(true).open("/dev/ptmx").unwrap();
    let master = keyboard.as_raw_fd();
    let mut name = [0; 64];
    // SAFETY: `master` is open, `name` is as long as is said, and the new descriptor is ours.
    unsafe {
        assert_eq!((unlockpt(master), ptsname_r(master, name.as_mut_ptr(), name.len())), (0, 0));
        let terminal = open(name.as_ptr(), READ_WRITE_NOT_CONTROLLING_CLOSE_ON_EXEC);
        assert!(terminal >= 0);
        (keyboard, File::from_raw_fd(terminal))
    }
}
