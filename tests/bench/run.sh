#!/bin/sh
# `make bench`. Puts the programs that are timed in WORK, and runs bench.rs.
set -eu
. tests/tools/setup.sh

rustc=${RUSTC:-rustc}
sh src/submit/submission.sh "$WORK/submission" >/dev/null
"$rustc" -O "$WORK/submission/main.rs" -o "$WORK/main"
"$rustc" -O "$WORK/submission/plain.rs" -o "$WORK/plain"
"$rustc" "$WORK/submission/plain.rs" -o "$WORK/unoptimised"
command=$(build)
cp "$command" "$WORK/command"
cp "$(build --example bench)" "$WORK/bench"
# LeetCode builds at this level.
"$rustc" -C opt-level=2 --edition 2021 tests/bench/functions.rs -o "$WORK/functions" \
    --extern guard_castle="${command%/*}/libguard_castle.rlib"
ln -s "$(command -v dd)" "$WORK/dd"
"$WORK/bench"
