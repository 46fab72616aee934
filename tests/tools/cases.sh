#!/bin/sh
# usage: cases.sh SOLVER FOLDER
# The diff harness: runs a solver on each NAME.in and compares what it prints with NAME.out.

solver=$1
folder=$2
tools=$(dirname "$0")

work=${TMPDIR:-/tmp}/guard-castle-cases.$$
mkdir "$work" || exit 2
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP

# Copies $1 to $2 without carriage returns, and with a final newline.
normalise() {
    LC_ALL=C tr -d '\r' <"$1" >"$2" || return
    if [ -s "$2" ] && [ "$(tail -c 1 "$2" | wc -l)" -eq 0 ]; then echo >>"$2"; fi
}

excerpt() {
    head -n 10 | LC_ALL=C tr -c '[:print:]\n' '?' | cut -c 1-160 | sed 's/^/    /'
}

# Judges the case whose files start with $1. Prints why it fails, if it does.
judge() {
    [ -f "$1.in" ] || { echo "no .in file"; return 1; }
    [ -f "$1.out" ] || { echo "no .out file"; return 1; }
    sh "$tools/run.sh" "$solver" <"$1.in" >"$work/stdout" 2>"$work/stderr"
    status=$?
    case $status in
    0) ;;
    124) echo "over 5 seconds"; return 1 ;;
    *) echo "exit code $status"; excerpt <"$work/stderr"; return 1 ;;
    esac
    normalise "$1.out" "$work/expected" && normalise "$work/stdout" "$work/actual" &&
        cmp -s "$work/expected" "$work/actual" && return
    echo "wrong answer (< expected, > actual)"
    diff "$work/expected" "$work/actual" | excerpt
    return 1
}

passed=0
failed=0
for file in "$folder"/*.in "$folder"/*.out; do
    [ -e "$file" ] || [ -L "$file" ] || continue
    stem=${file%.*}
    [ "$file" = "$stem.out" ] && [ -e "$stem.in" ] && continue
    if reason=$(judge "$stem"); then
        passed=$((passed + 1))
        printf 'ok   %s\n' "${stem##*/}"
    else
        failed=$((failed + 1))
        printf 'FAIL %s: %s\n' "${stem##*/}" "$reason"
    fi
done

[ $((passed + failed)) -gt 0 ] || printf 'no cases in %s\n' "$folder"
echo "$passed passed, $failed failed"
[ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]
