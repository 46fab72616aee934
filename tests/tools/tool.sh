#!/bin/sh
# usage: tool.sh generate | stress | bench | oracle FILE
# Runs a tool of tools.rs with what it needs: a scratch folder, and the programs that it tests.

# shellcheck source=tests/tools/setup.sh
. "$(dirname "$0")/setup.sh"

case $1 in
stress)
    check_settings
    choose_solver stress || exit
    if [ -t 2 ]; then export STDERR_IS_A_TERMINAL=1; fi
    ;;
bench) sh tests/bench/build.sh || exit ;;
esac
# Ctrl-\ should leave no core file.
# shellcheck disable=SC3045
ulimit -S -c 0
# `cargo run` would pass its own settings on to the solver.
program=$(build --example tools) && "$program" "$@"
