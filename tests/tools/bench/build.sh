#!/bin/sh
# usage: build.sh COMMAND
# Puts the programs that the benchmark times in WORK: this tree's, and the releases' if git has them.
set -eu

# usage: add_solvers PROJECT SUFFIX SUBMISSIONS
add_solvers() {
    rustc -O "$3/main.rs" -o "$WORK/main$2"
    rustc -O "$3/plain.rs" -o "$WORK/plain$2"
    rustc "$3/plain.rs" -o "$WORK/unoptimised$2"
    (cd "$1" && cargo install --offline --target-dir target --quiet --locked --path . --example tools --root "$WORK/tools")
    mv "$WORK/tools/bin/tools" "$WORK/portable$2"
    rm -r "$WORK/tools"
}

add_release() {
    mkdir "$WORK/$1"
    git archive "$1" | tar -xf - -C "$WORK/$1"
    (cd "$WORK/$1" && cargo install --offline --target-dir target --quiet --locked --path . --root .)
    mv "$WORK/$1/bin/guard-castle" "$WORK/command-$1"
}

ln -s "$(command -v dd)" "$WORK/dd"
cp "$1" "$WORK/command"
sh tests/tools/submission.sh "$WORK/submission"
add_solvers . '' "$WORK/submission"
if git cat-file -e 6199593 2>/dev/null && git cat-file -e 1de8af4 2>/dev/null; then
    add_release 1de8af4
    add_release 6199593
    make -s -C "$WORK/6199593" submission >/dev/null
    add_solvers "$WORK/6199593" -6199593 "$WORK/6199593/target/submission"
else
    echo "The releases are not in this folder's git history, so they are not timed."
fi
