#!/bin/sh
# usage: run.sh <INPUT
# Runs the solver BIN for at most TIME_LIMIT seconds, with its stdout, its stderr and its CPU
# `times` in WORK. If the run fails, this says why and exits with 1 for a crash, 2 for a timeout, or
# 3 if the solver never started. It stands in for `timeout`, which macOS lacks.

# A shell reports a death by signal as 128 plus the signal's number.
signal_name() {
    if [ "$1" -gt 128 ] && [ "$1" -lt 160 ]; then echo " (SIG$(kill -l "$1"))"; fi
}

# The system takes the carriage return for part of the interpreter's name, and cannot find it.
has_crlf_after_interpreter() {
    [ -f "$1" ] && head -n 1 <"$1" | grep -q "^#!.*$(printf '\r')"
}

never_started() {
    echo "the solver cannot be run"
    if has_crlf_after_interpreter "$BIN" || has_crlf_after_interpreter "${BIN%% *}"; then
        echo "    its #! line ends in CRLF; save it with LF line ends"
    else
        sh tests/tools/stderr.sh
    fi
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

# Short sleeps, because killing the watchdog leaves the current one behind.
ring_at_the_limit() {
    slept=0
    while [ "$slept" -lt "$TIME_LIMIT" ]; do
        sleep 1
        slept=$((slept + 1))
    done
    kill -s ALRM $$
}

# Neither a second Ctrl-C nor a reader that has gone may cut the cleaning up short. From here on,
# stderr would get only the shell's notices of killed jobs.
wind_up() {
    trap '' ALRM INT QUIT TERM HUP PIPE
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

if [ "$TIME_LIMIT" -eq 1 ]; then unit=second; else unit=seconds; fi

# An endless printer must not fill the disk. Without the setting, .NET 7 to 9 size a memory file to
# 2 TB as they start, and the limit kills them.
ulimit -f 500000 2>/dev/null
export DOTNET_EnableWriteXorExecute=0

# A trap can run before a new job's number is saved, so the traps go by `$!`. The solver is the last
# job to start.
watchdog=''
trap 'kill -9 "-$!"; kill -9 "$watchdog" && wait "$watchdog"' EXIT
trap 'wind_up; kill_tree "$!"; echo "over $TIME_LIMIT $unit"; exit 2' ALRM
trap 'wind_up; kill_tree "$!"; exit 130' INT QUIT TERM HUP

ring_at_the_limit >/dev/null 2>&1 &
watchdog=$!

# In a process group of its own, the solver's background children end with it.
if command -v setsid >/dev/null; then
    set -- setsid "$@"
elif [ -n "${BASH_VERSION:-}" ]; then
    set -m
fi
# A background command gets no stdin unless it is handed one.
exec 3<&0
(
    # The solver gets the user's environment, less our settings and those of make.
    environment=$WORK/environment
    unset LC_ALL WORK STDERR_IS_A_TERMINAL
    # shellcheck disable=SC1090
    command . "$environment" 2>/dev/null
    unset BIN BIN_ORIGIN CASES SHAPE COUNT WIDTH SEED ROUNDS TIME_LIMIT COMPARE LONG \
        SHRINK_SECONDS STRESS_FOLDER MAKEFLAGS MFLAGS MAKELEVEL MAKEOVERRIDES
    exec "$@"
) <&3 3<&- >"$WORK/stdout" 2>"$WORK/stderr" &
set +m

wait "$!" 2>/dev/null
status=$?
wind_up
times >"$WORK/times"
case $status in
0) exit 0 ;;
126 | 127) [ -s "$WORK/stderr" ] && never_started ;;
*) [ ! -f "$BIN" ] && lacks_a_script && never_started ;;
esac
echo "exit code $status$(signal_name "$status")"
exit 1
