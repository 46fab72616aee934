#!/bin/sh
# usage: tool.sh generate | stress | bench | oracle FILE
# Runs a tool of tools.rs with what it needs: a scratch folder, and the programs that it tests.

# shellcheck source=tests/tools/setup.sh
. "$(dirname "$0")/setup.sh"

case $1 in
stress) choose_solver ;;
bench)
    for name in main plain; do rustc -O "target/submission/$name.rs" -o "$WORK/$name" || exit; done
    BIN=$(build) || exit
    export BIN
    ;;
esac
cargo run --offline --quiet --release --example tools -- "$@"
