//! Scratch folders and child processes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A folder that is removed when dropped.
pub struct Scratch {
    pub path: PathBuf,
}

impl Scratch {
    pub fn create() -> Scratch {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("scratch-{}-{}", process::id(), NEXT.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(ROOT).join("target/tmp").join(name);
        fs::create_dir_all(&path).expect("a scratch folder");
        Scratch { path }
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().expect("a folder")).expect("a subfolder");
        fs::write(&path, contents).expect("a scratch file");
        path
    }

    pub fn script(&self, body: &str) -> PathBuf {
        self.program("my solver", format!("#!/bin/sh\n{body}\n"))
    }

    pub fn program(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        // A child makes the executable: one that this process had open for writing could still be
        // open in another thread's fork, and fail to start.
        let text = self.file("text", contents);
        let path = self.path.join(name);
        assert!(Command::new("install").arg(text).arg(&path).status().unwrap().success());
        path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Finished {
        let text = |bytes| String::from_utf8(bytes).expect("text");
        Finished {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

pub fn finish(command: &mut Command) -> Finished {
    command.output().expect("the command starts").into()
}

/// Turns a hang into a failure. The limit is no measure of speed.
pub fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(600)).expect("it finishes")
}

/// A file in the folder that `setup.sh` makes for a tool.
pub fn work_file(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("WORK").expect("setup.sh sets WORK")).join(name)
}
