#!/bin/sh
# usage: tool.sh generate | stress
# Runs a tool of tools.rs with what it needs: a scratch folder, and the solver that it tests.

. tests/tools/setup.sh

if [ "$1" = stress ]; then
    check_settings
    choose_solver stress || exit
    if [ -t 2 ]; then export STDERR_IS_A_TERMINAL=1; fi
fi
# Ctrl-\ should leave no core file.
# shellcheck disable=SC3045
ulimit -S -c 0
# `cargo run` would pass its own settings on to the solver.
program=$(build --example tools) && "$program" "$@"
