#!/bin/sh
# usage: run.sh <INPUT
# Runs the solver BIN for at most 5 seconds, with its output in $WORK/stdout. If the run fails, this
# says why and exits with 1 for a crash, 2 for a timeout, or 3 if the solver never started.
# It stands in for `timeout`, which macOS lacks.

# The end of stderr, where the cause is. The middle of a long line is left out.
last_words() {
    tail -c 4000 "$WORK/stderr" | tail -n 10 | LC_ALL=C tr -d '\r' | LC_ALL=C tr -c '\n -~' '?' |
        awk '{ print "    " (length > 160 ? substr($0, 1, 50) " ... " substr($0, length - 104) : $0) }'
}

never_started() {
    echo "the solver cannot be run"
    last_words
    exit 3
}

# Whether stderr complains of a missing file that BIN names, as `python3 gone.py` does.
lacks_a_script() {
    set -f
    for word in $BIN; do
        case $word in
        *[./]*) [ ! -e "$word" ] && grep -F -e "${word#\~}" "$WORK/stderr" |
            grep -Eiq 'no such file|cannot (find|open)' && return ;;
        esac
    done
    return 1
}

# Children that have left the solver's process group can still be found through `ps`.
kill_tree() {
    kill -s STOP "$1"
    ps -A -o pid= -o ppid= | while read -r child parent; do
        if [ "$parent" = "$1" ]; then kill_tree "$child"; fi
    done
    kill -s KILL "$1"
}

# Neither a second Ctrl-C nor a reader that has gone may cut the cleaning up short. From here on,
# stderr would get only the shell's notices of killed jobs.
wind_up() {
    trap '' ALRM INT TERM HUP PIPE
    exec 2>/dev/null
}

if [ -f "$BIN" ]; then
    case $BIN in
    /*) set -- "$BIN" ;;
    *) set -- "./$BIN" ;;
    esac
else
    sh -n -c "$BIN" 2>"$WORK/stderr" || never_started
    set -- sh -c "$BIN"
fi

# An endless printer must not fill the disk.
ulimit -f 500000 2>/dev/null

# A trap can run before a new job's number is saved, so the traps go by `$!`. The solver is the last
# job to start.
watchdog=''
trap 'kill -9 "-$!"; kill -9 "$watchdog" && wait "$watchdog"' EXIT
trap 'wind_up; kill_tree "$!"; echo "over 5 seconds"; exit 2' ALRM
trap 'wind_up; kill_tree "$!"; exit 130' INT TERM HUP

# Short sleeps, because killing the watchdog leaves the current one behind.
(for _ in 1 2 3 4 5; do sleep 1; done && kill -s ALRM $$) >/dev/null 2>&1 &
watchdog=$!

# In a process group of its own, the solver's background children end with it.
if command -v setsid >/dev/null; then
    set -- setsid "$@"
elif [ -n "${BASH_VERSION:-}" ]; then
    set -m
fi
# A background command gets no stdin unless it is handed one.
exec 3<&0
"$@" <&3 3<&- >"$WORK/stdout" 2>"$WORK/stderr" &
set +m

wait "$!" 2>/dev/null
status=$?
wind_up
case $status in
0) exit 0 ;;
126 | 127) [ -s "$WORK/stderr" ] && never_started ;;
*) [ ! -f "$BIN" ] && lacks_a_script && never_started ;;
esac
echo "exit code $status"
last_words
exit 1
