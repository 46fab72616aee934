#!/bin/sh
# usage: run.sh SOLVER
# Runs a solver for at most 5 seconds. Exits as it did, or with 124 if it ran over.
# This stands in for `timeout`, which macOS lacks.

solver=$1
case $solver in
*/*) ;;
*) [ -f "$solver" ] && solver=./$solver ;;
esac

# A solver may be a script with children. Without `ps`, only the solver itself can be found.
kill_tree() {
    kill -s STOP "$1"
    ps -A -o pid= -o ppid= | while read -r child parent; do
        if [ "$parent" = "$1" ]; then kill_tree "$child"; fi
    done
    kill -s KILL "$1"
} 2>/dev/null

# An endless printer must not fill the disk.
ulimit -f 500000 2>/dev/null

# A background command gets no stdin unless it is handed one.
exec 3<&0
"$solver" <&3 3<&- &
pid=$!
trap 'kill_tree "$pid"; exit 124' ALRM
trap 'kill_tree "$pid"; kill -s KILL "$watchdog"; exit 130' INT TERM HUP

# Short sleeps, because killing the watchdog leaves the current one behind.
(for _ in 1 2 3 4 5; do sleep 1; done && kill -s ALRM $$) >/dev/null 2>&1 3<&- &
watchdog=$!

wait "$pid"
status=$?
{ kill -s KILL "$watchdog" && wait "$watchdog"; } 2>/dev/null
exit "$status"
