#!/bin/sh
# Puts the programs that the benchmark times in WORK: this tree's, and the baseline's if git has it.
set -eu

BASELINE=9e5e8fa

# usage: add_solvers PROJECT SUBMISSIONS SUFFIX
add_solvers() {
    rustc -O "$2/main.rs" -o "$WORK/main$3"
    rustc -O "$2/plain.rs" -o "$WORK/plain$3"
    rustc "$2/plain.rs" -o "$WORK/unoptimised$3"
    (cd "$1" && cargo install --offline --target-dir target --quiet --locked --path . \
        --bin guard-castle --example tools --root "$WORK/installed")
    mv "$WORK/installed/bin/guard-castle" "$WORK/command$3"
    mv "$WORK/installed/bin/tools" "$WORK/portable$3"
    rm -r "$WORK/installed"
}

ln -s "$(command -v dd)" "$WORK/dd"
sh src/submit/submission.sh "$WORK/submission"
add_solvers . "$WORK/submission" ''
if git cat-file -e $BASELINE 2>/dev/null; then
    echo "The baseline is release $BASELINE."
    mkdir "$WORK/baseline"
    git archive $BASELINE | tar -xf - -C "$WORK/baseline"
    make -s -C "$WORK/baseline" submission >/dev/null
    add_solvers "$WORK/baseline" "$WORK/baseline/target/submission" -baseline
else
    echo "Release $BASELINE is not in this folder's git history, so there is no baseline."
fi
