#!/bin/sh
# The diff harness: runs the solver BIN on each NAME.in under CASES, and compares what it prints
# with NAME.out or NAME.ans.

# shellcheck source=tests/tools/setup.sh
. "$(dirname "$0")/setup.sh"
check_settings
root=$(home "${CASES:-cases}")
passed=0
failed=0
runs=0
slowest=''
most_hundredths=0
: >"$WORK/later"

finish() {
    if [ -n "$slowest" ]; then printf 'slowest: %s\n' "$slowest" | printable; fi
    echo "$passed passed, $failed failed"
    [ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]
    exit
}

# usage: report LABEL FILE [REASON]
report() {
    case $1 in
    ok) passed=$((passed + 1)) ;;
    FAIL) failed=$((failed + 1)) ;;
    esac
    printf '%-4s %s%s\n' "$1" "${2#"$prefix"}" "${3:+: $3}" | printable
}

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

# usage: tell_crash_once STEM <REASON
# Leaves out a stderr that has been shown. From case to case, the same crash may differ in its
# numbers, its addresses and the cells that it quotes, so only the other letters are compared.
tell_crash_once() {
    IFS= read -r exit_code
    cat >"$WORK/crash"
    letters=$(sed 's/0x[0-9a-f]*//g' "$WORK/crash" | tr -cd 'A-Za-z' | tr -d SPC)
    first=$WORK/crash.$(echo "$exit_code $letters" | cksum | tr -cd 0-9)
    if [ -f "$first" ]; then
        printf '%s, with stderr like that of %s\n' "$exit_code" "$(cat "$first")"
    else
        [ ! -s "$WORK/crash" ] || printf '%s' "${1#"$prefix"}" >"$first"
        echo "$exit_code"
        cat "$WORK/crash"
    fi
}

# usage: judge STEM EXPECTED
judge() {
    : >"$WORK/times"
    reason=$(sh "$tools/run.sh" <"$1.in")
    status=$?
    if [ "$status" -eq 3 ] && [ "$runs" -eq 0 ]; then
        printf '%s\n' "$reason"
        failed=0
        finish
    fi
    runs=$((runs + 1))
    note_time "$1" "$status"
    if [ "$status" -eq 1 ]; then reason=$(printf '%s\n' "$reason" | tell_crash_once "$1"); fi
    if [ "$status" -eq 0 ] && reason=$(sh "$tools/compare.sh" "$1.in" "$2"); then
        report ok "$1"
    else
        report FAIL "$1" "$reason"
    fi
}

# What needs no run is told last, so that a solver that cannot be run is all that is told.
visit() {
    stem=${1%.*}
    if [ -d "$1" ]; then
        [ -r "$1" ] || report FAIL "$1" "cannot read this folder" >>"$WORK/later"
        # The pattern leaves out hidden files.
        for entry in "${1%/}"/*; do
            if [ -e "$entry" ] || [ -L "$entry" ]; then visit "$entry"; fi
        done
    elif [ "$1" = "$stem.in" ] && [ -f "$1" ] && [ -f "$stem.out" ]; then
        judge "$stem" "$stem.out"
    elif [ "$1" = "$stem.in" ] && [ -f "$1" ] && [ -f "$stem.ans" ]; then
        judge "$stem" "$stem.ans"
    elif [ "$1" != "$stem.in" ] && [ "$1" != "$stem.out" ] && [ "$1" != "$stem.ans" ]; then
        report skip "$1" "not an .in, .out or .ans file" >>"$WORK/later"
    elif [ ! -f "$stem.in" ]; then
        report FAIL "$stem" "no .in file" >>"$WORK/later"
    elif [ "$1" = "$stem.in" ]; then
        command=$(sh "$tools/suggest.sh" out "$stem.out")
        report FAIL "$stem" "no .out file; \`$command\` writes one from the oracle" >>"$WORK/later"
    elif [ "$1" = "$stem.ans" ] && [ -f "$stem.out" ]; then
        report skip "$1" "the .out file is used" >>"$WORK/later"
    fi
}

choose_solver cases || finish
if [ -d "$root" ]; then prefix=${root%/}/; else prefix=$(dirname "$root")/; fi
if [ -e "$root" ]; then visit "$root"; fi
cat "$WORK/later"
[ $((passed + failed)) -gt 0 ] || printf 'no cases in %s\n' "$root" | printable
finish
