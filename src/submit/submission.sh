#!/bin/sh
# usage: submission.sh FOLDER
# Writes the three files for judges. Only `make submission` may name target/submission/, as a user
# may have edited the files there.
set -eu
export LC_ALL=C

tools=$(dirname "$0")
mkdir -p "$1"
awk -f "$tools/bundle.awk" src/submit/main.rs >"$1/main.rs"
for name in plain.rs leetcode.rs; do
    awk -f "$tools/embed.awk" "src/submit/$name" >"$1/$name"
done
