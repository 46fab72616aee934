#!/bin/sh
# Checks, in a clone of the last commit inside another Cargo workspace, that `make test` passes among
# a user's own cases and edits and with none of ours, leaves them alone, and ends with the diff.
set -eu
. tests/tools/setup.sh

fail() {
    cat "$WORK/log"
    echo "user-files.sh: $1" >&2
    exit 1
}

users_files() {
    find cases target/submission target/stress -type f -exec cksum {} + | sort
}

echo '[workspace]' >"$WORK/Cargo.toml"
git clone --quiet . "$WORK/clone"
cd "$WORK/clone"
rm cases/*
printf '1\nS.C\n...' >cases/no-final-newline.in
echo 'Input: grid = ["s.c", "..p"]' >cases/pasted.in
make -s generate COUNT=1 WIDTH=20000 >cases/too-wide.in
make -s cases/no-final-newline.out cases/pasted.out cases/too-wide.out submission >"$WORK/log" 2>&1
echo '// An edit.' >>target/submission/main.rs
make -s stress BIN=true WIDTH=2 >"$WORK/log" 2>&1 || true
ls target/stress/*.in >/dev/null || fail "make stress saved no failure"
users_files >"$WORK/before"

# The compiler is named by RUSTC, and the `rustc` on PATH only fails.
mkdir "$WORK/bin"
printf '#!/bin/sh\nexit 1\n' >"$WORK/bin/rustc"
chmod +x "$WORK/bin/rustc"
compiler=$(rustc --print sysroot)/bin/rustc
RUSTC=$compiler PATH=$WORK/bin:$PATH make -j2 test >"$WORK/log" 2>&1 || fail "make test failed"
if grep -q warning "$WORK/log"; then fail "make test drew a warning"; fi
users_files | cmp -s - "$WORK/before" || fail "make test changed a user's files"
[ "$(wc -l <"$WORK/log")" -le 70 ] || fail "make test printed over 70 lines"
tail -n 1 "$WORK/log" | grep -q ' passed, 0 failed$' || fail "make test did not end with the diff"

echo 7 >cases/pasted.out
if make test >"$WORK/log" 2>&1 || grep -q '^running' "$WORK/log" || ! grep -q '^FAIL pasted' "$WORK/log"; then
    fail "a wrong case did not fail make test at once, by name"
fi
echo "ok   make test among a user's own files"
