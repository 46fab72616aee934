#!/bin/sh
# usage: expected.sh [NAME.out]
# For each case under CASES, or for just this one, writes the oracle's answers if it has no expected
# file, and else checks that file against them. It never replaces a file.

. tests/tools/setup.sh
. tests/tools/walk.sh

# The file is written beside its place, under a name that `walk` ignores, and then renamed.
part=''
trap 'remove_work; [ -z "$part" ] || rm -f -- "$part"' EXIT

# usage: judge STEM EXPECTED
judge() {
    if ! "$program" oracle "$1.in" >"$WORK/stdout" 2>"$WORK/stderr"; then
        report FAIL "$1" "$(cat "$WORK/stderr")"
        return
    fi
    if exists "$2"; then check "$@"; else save "$@"; fi
    cat "$WORK/stderr" >&2
}

save() {
    need_room
    part=$(dirname -- "$2")/.part.$$
    if error=$( (cp -- "$WORK/stdout" "$part" && mv -- "$part" "$2") 2>&1); then
        report new "$2"
    else
        rm -f -- "$part"
        report FAIL "$1" "cannot write ${2##*/}: ${error##*: }"
    fi
}

check() {
    if details=$(sh "$tools/compare.sh" "$1.in" "$2"); then
        report ok "$1"
    else
        report FAIL "$1" "${2##*/} is not what the oracle prints; delete it, and run this again"
        printf '%s\n' "$details" | sed 's/^/    /'
    fi
}

check_settings
program=$(build --example tools) || exit 2
if [ $# -eq 0 ]; then
    walk
    sum_up
fi
judge "${1%.out}" "$1"
[ "$failed" -eq 0 ]
