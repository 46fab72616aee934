#!/bin/sh
# The diff harness: runs the solver BIN on each NAME.in under CASES, and compares what it prints
# with NAME.out or NAME.ans.

. tests/tools/setup.sh
. tests/tools/walk.sh
runs=0
slowest=''
most_hundredths=0

# usage: note_time STEM STATUS
note_time() {
    if [ "$2" -eq 2 ]; then
        # A run that was stopped counts as slower than any that ended.
        hundredths=999999999
        time="over $TIME_LIMIT s"
    else
        # The last line of `times` has the children's user and system time, as in `0m0.42s 0m0.01s`.
        hundredths=$(tr 'ms,' '  .' <"$WORK/times" |
            awk '{ seconds = 60 * ($1 + $3) + $2 + $4 } END { printf "%.0f", 100 * seconds }')
        time=$(printf '%d.%02d s' $((hundredths / 100)) $((hundredths % 100)))
    fi
    if [ "$hundredths" -gt "$most_hundredths" ]; then
        most_hundredths=$hundredths
        slowest="${1#"$prefix"}, $time"
    fi
}

# usage: show_stderr_once STEM
# From case to case, the same crash may differ in its numbers, its addresses and the cells that it
# quotes, so only the other letters are compared.
show_stderr_once() {
    shown=$(sh "$tools/stderr.sh")
    [ -n "$shown" ] || return
    letters=$(printf '%s\n' "$shown" | sed 's/0x[0-9a-f]*//g' | tr -cd 'A-Za-z' | tr -d SPC)
    first=$WORK/first.$(echo "$letters" | cksum | tr -cd 0-9)
    if [ -f "$first" ]; then
        printf '    stderr: like that of %s\n' "$(cat "$first")" | printable
    else
        printf '%s' "${1#"$prefix"}" >"$first"
        printf '%s\n' "$shown"
    fi
}

# usage: judge STEM EXPECTED
judge() {
    if ! exists "$2"; then
        command=$(sh "$tools/suggest.sh" expected "$1.in")
        report_later FAIL "$1" "no .out file; \`$command\` writes one from the oracle"
        return
    fi
    : >"$WORK/times"
    reason=$(sh "$tools/run.sh" <"$1.in")
    status=$?
    if [ "$status" -eq 3 ] && [ "$runs" -eq 0 ]; then
        need_room
        printf '%s\n' "$reason"
        failed=0
        sum_up
    fi
    runs=$((runs + 1))
    note_time "$1" "$status"
    if [ "$status" -eq 0 ] && reason=$(sh "$tools/compare.sh" "$1.in" "$2"); then
        report ok "$1"
    else
        report FAIL "$1" "$reason"
        [ "$status" -eq 3 ] || show_stderr_once "$1"
    fi
}

check_settings
choose_solver cases || sum_up
walk
if [ -n "$slowest" ]; then printf 'slowest: %s\n' "$slowest" | printable; fi
sum_up
