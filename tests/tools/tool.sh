#!/bin/sh
# usage: tool.sh generate | stress | bench | oracle FILE
# Runs a tool of tools.rs with what it needs: a scratch folder, and the programs that it tests.

# shellcheck source=tests/tools/setup.sh
. "$(dirname "$0")/setup.sh"

case $1 in
stress)
    check_time_limit
    choose_solver
    ;;
bench)
    ours=$(build) && sh "$tools/bench/build.sh" "$ours" || exit
    ;;
esac
cargo run --offline --quiet --release --example tools -- "$@"
