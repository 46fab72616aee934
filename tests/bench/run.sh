#!/bin/sh
# `make bench`. Puts the programs that are timed in WORK, and runs bench.rs.
set -eu
. tests/tools/setup.sh

sh src/submit/submission.sh "$WORK/submission" >/dev/null
rustc -O "$WORK/submission/main.rs" -o "$WORK/main"
rustc -O "$WORK/submission/plain.rs" -o "$WORK/plain"
rustc "$WORK/submission/plain.rs" -o "$WORK/unoptimised"
cp "$(build)" "$WORK/command"
cp "$(build --example bench)" "$WORK/bench"
ln -s "$(command -v dd)" "$WORK/dd"
"$WORK/bench"
