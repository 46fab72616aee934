#!/bin/sh
# `make portability`. It builds with bare rustc, as judges do, and runs the shipped cases. `.ci/run`
# installs what it needs. It:
#
# - checks that rustfmt leaves main.rs as it is;
# - runs the submissions in every edition, with and without -O, on the local Rust and on 1.63, and
#   the two short ones on 1.41 too;
# - runs their tests, with a contestant's edits, on those compilers;
# - type-checks them and the command for Windows and wasm32, and runs them under qemu, on aarch64
#   and without AVX2;
# - builds the tests for aarch64;
# - checks that AVX2 is used where the CPU has it, and that main.rs makes only the system calls of a
#   minimal program;
# - runs the harnesses' tests under BusyBox, and as on macOS: with its awk, with bash, with no
#   setsid, and with text tools that refuse bytes that are not UTF-8;
# - runs the README's Python loop.
set -eu
. tests/tools/setup.sh

export CARGO_PKG_VERSION=0
sh src/submit/submission.sh "$WORK/submission" >/dev/null
main=$WORK/submission/main.rs
sed 's|include!(.*|include!("submission/leetcode.rs");|' tests/support/leetcode_site.rs \
    >"$WORK/leetcode_site.rs"
short="$WORK/submission/plain.rs $WORK/leetcode_site.rs"

fail() {
    echo "portability.sh: $1" >&2
    exit 1
}

oldest=${RUSTC_1_41:?must name a rustc 1.41; see .ci/run}
old=${RUSTC_1_63:?must name a rustc 1.63 with the Windows target; see .ci/run}
arm=${RUSTC_AARCH64:?must name a rustc with the aarch64 target; see .ci/run}
wasm=${RUSTC_WASM:?must name a rustc with the wasm32 target; see .ci/run}
for tool in "$oldest" "$old" "$arm" "$wasm" qemu-x86_64-static qemu-aarch64-static \
    aarch64-linux-gnu-gcc strace busybox original-awk bash python3; do
    command -v "$tool" >/dev/null || fail "$tool is missing; see .ci/run"
done
"$oldest" --version | grep -q '^rustc 1\.41\.' || fail "$oldest is not Rust 1.41"
"$old" --version | grep -q '^rustc 1\.63\.' || fail "$old is not Rust 1.63"

# A user's own cases may be in spellings that only the command reads.
mkdir "$WORK/cases"
while read -r name; do
    cp "cases/$name.in" "cases/$name.out" "$WORK/cases"
done <tests/support/shipped-cases.txt

# An editor may format the file as it saves it.
rustfmt --config-path /dev/null <"$main" | cmp -s - "$main" || fail "rustfmt changes main.rs"
echo "ok   rustfmt leaves main.rs as it is"

# usage: passes LABEL SOLVER
passes() {
    BIN=$2 CASES=$WORK/cases sh tests/tools/cases.sh >"$WORK/log" || { cat "$WORK/log"; fail "$1 failed"; }
    echo "ok   $1"
}

# usage: every_edition RUSTC 'EDITION...' ROOT...
every_edition() {
    rustc=$1 editions=$2
    shift 2
    for edition in $editions; do
        for level in 0 3; do
            for root; do
                "$rustc" -D warnings --edition "$edition" -C opt-level="$level" "$root" -o "$WORK/solver"
                passes "${root##*/}, $("$rustc" -V | cut -d ' ' -f 1,2), edition $edition, opt-level $level" "$WORK/solver"
            done
        done
    done
}

# usage: build_all RUSTC FLAG...
# Builds the command and the submissions in WORK, each under the name of its root file.
build_all() {
    set -- "$@" -D warnings --edition 2021 --out-dir "$WORK"
    "$@" --crate-type lib --crate-name guard_castle src/lib.rs
    "$@" -L "$WORK" --extern guard_castle --crate-name command src/main.rs
    rm "$WORK"/libguard_castle.*
    for root in $main $short; do "$@" "$root"; done
}

emulated() {
    for name in command main plain leetcode_site; do passes "$name, $1" "$1 '$WORK/$name'"; done
}

system_calls() {
    strace -f -o "$WORK/trace" "$1" <"$2" >"$WORK/ignored" 2>&1 || true
    sed -n 's/^[0-9 ]*\([a-z0-9_]*\)(.*/\1/p' "$WORK/trace"
}

# shellcheck disable=SC2086
{
    every_edition "$oldest" '2015 2018' $short
    every_edition "$old" '2015 2018 2021' $main $short
    every_edition rustc '2015 2018 2021 2024' $main $short
}

JUDGE_RUSTC=$old cargo test --offline --target-dir target --quiet --test programs submissions::
JUDGE_RUSTC=$oldest cargo test --offline --target-dir target --quiet --test programs -- \
    submissions::plain_rs --skip scoped_thread
echo "ok   the submissions and a contestant's edits, on the old compilers"

build_all "$old" --emit=metadata --target x86_64-pc-windows-msvc
echo "ok   type check for Windows"
build_all "$wasm" --emit=metadata --target wasm32-unknown-unknown
echo "ok   type check for a target that is neither Unix nor Windows"
build_all "$arm" -O --target aarch64-unknown-linux-gnu -C linker=aarch64-linux-gnu-gcc
emulated 'qemu-aarch64-static -L /usr/aarch64-linux-gnu'
set -- "$arm" -D warnings --edition 2021 --target aarch64-unknown-linux-gnu --out-dir "$WORK"
"$@" --crate-type lib --crate-name guard_castle src/lib.rs
for root in tests/quick/main.rs tests/programs/main.rs tests/mutations/main.rs tests/tools/tools.rs tests/bench/bench.rs; do
    env CARGO_MANIFEST_DIR=. CARGO_BIN_EXE_guard-castle=unused \
        "$@" --test -C linker=aarch64-linux-gnu-gcc -L "$WORK" --extern guard_castle --crate-name tests "$root"
done
rm "$WORK"/libguard_castle.*
echo "ok   the tests build for aarch64 without a warning"
build_all "$old" -O
emulated 'qemu-x86_64-static -cpu Nehalem'

# Only our AVX2 code averages bytes, and the emulator logs each instruction that it reaches.
for name in command main; do
    qemu-x86_64-static -cpu max -d in_asm -D "$WORK/log" "$WORK/$name" <cases/wide-hard.in >/dev/null
    grep -q 'vpavgb.*ymm' "$WORK/log" || fail "$name does not use AVX2 where the CPU has it"
    echo "ok   $name uses AVX2 where the CPU has it"
done

echo 'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).ok(); print!("{}", s); }' |
    rustc -O - -o "$WORK/minimal"
rustc -O "$main" -o "$WORK/main"
{ system_calls "$WORK/minimal" cases/examples.in && printf '%s\n' brk mmap mremap munmap; } >"$WORK/allowed"
for input in cases/wide-hard.in cases/tiny-batch.in README.md; do
    if system_calls "$WORK/main" "$input" | grep -vxFf "$WORK/allowed"; then
        fail "main.rs makes the system calls above, which a minimal program does not"
    fi
done
echo "ok   main.rs makes only a minimal program's system calls"

# usage: harnesses_with PATH LABEL
# Runs the harnesses' own tests.
harnesses_with() {
    PATH=$1 cargo test --offline --target-dir target --quiet --test programs -- --test-threads=6 \
        harness:: submissions::files
    echo "ok   the harnesses under $2"
}

cargo test --offline --target-dir target --quiet --test programs --no-run
mkdir "$WORK/busybox" "$WORK/macos"
busybox --install -s "$WORK/busybox"
harnesses_with "$WORK/busybox:$PATH" BusyBox
# On macOS, sh is bash, and there is no setsid or timeout.
ln -s "$(command -v original-awk)" "$WORK/macos/awk"
ln -s "$(command -v bash)" "$WORK/macos/sh"
printf '%s\n' "$PATH" | tr : '\n' | while read -r folder; do
    # A name that is already taken stays as it is.
    ln -s "$folder"/* "$WORK/macos" 2>/dev/null || true
done
rm -f "$WORK/macos/setsid" "$WORK/macos/timeout"
# Its text tools also refuse bytes that are not UTF-8, unless LC_ALL is C.
mkdir "$WORK/strict"
for name in awk cut grep sed sort tr; do
    install .ci/strict-text-tool.sh "$WORK/strict/$name"
done
export REAL_TOOLS="$WORK/macos"
if printf '\317\372' | LC_ALL='' "$WORK/strict/tr" a b >/dev/null 2>&1; then fail "the stand-in for tr takes any bytes"; fi
harnesses_with "$WORK/strict:$WORK/macos" "macOS's awk, bash and text tools, with no setsid"

# A class that asks our command stands in for the reader's own, above the README's loop.
cat >"$WORK/mine.py" <<END
import subprocess
class Solution:
    def guardCastle(self, grid):
        return int(subprocess.check_output(["$WORK/command"], input=" ".join(grid).encode()))
END
sed -n '/^```python/,/^```$/p' README.md | grep -v '^```' >>"$WORK/mine.py"
passes "the README's Python loop" "python3 '$WORK/mine.py'"
