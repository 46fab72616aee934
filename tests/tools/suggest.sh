#!/bin/sh
# usage: suggest.sh expected FILE | solver | again FILE
# Prints what to type next, with each command quoted so that it can be pasted into a shell.

quoted() {
    case $1 in
    '' | *[!A-Za-z0-9_./+-]*) printf "'%s'" "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")" ;;
    *) printf '%s' "$1" ;;
    esac
}

# Make expands a `$` in a setting.
setting() {
    printf ' %s=%s' "$1" "$(quoted "$(printf '%s' "$2" | sed 's/\$/$$/g')")"
}

# usage: make_with TARGET SOLVER CASES
make_with() {
    printf 'make %s' "$1"
    setting BIN "$2"
    [ "$3" = cases ] || setting CASES "$3"
    [ "$TIME_LIMIT" -eq 5 ] || setting TIME_LIMIT "$TIME_LIMIT"
    [ "$COMPARE" = exact ] || setting COMPARE "$COMPARE"
    echo
}

with_solver() {
    make_with "$HARNESS" "$1" "${CASES:-cases}"
}

interpret() {
    printf 'it is source code, so name what runs it:\n    '
    with_solver "$1 $(quoted "$BIN")"
}

compile() {
    printf 'it is source code, so compile it first:\n    %s -o %s %s && ' \
        "$1" "$(quoted "${BIN%.*}")" "$(quoted "$BIN")"
    with_solver "${BIN%.*}"
}

# Says nothing if the file BIN is fit to run. Under WSL, even source code has the run bit.
advise_on_solver() {
    [ -x "$BIN" ] && [ "$(dd bs=2 count=1 <"$BIN" 2>/dev/null | tr -cd '#!')" = '#!' ] && return
    case $BIN in
    *.py) interpret python3 ;;
    *.js) interpret node ;;
    *.java) interpret java ;;
    *.cpp | *.cc) compile 'g++ -O2' ;;
    *.c) compile 'cc -O2' ;;
    # Or rustc would name the crate after the file, and refuse a name such as 38.name.rs.
    *.rs) compile 'rustc -O --crate-name solver' ;;
    *.go) compile 'go build' ;;
    *) [ -x "$BIN" ] || printf 'it has no run bit. If it is source code, compile it first. Or else:\n    chmod +x %s\n' "$(quoted "$BIN")" ;;
    esac
}

case $1 in
expected) printf 'make expected' && setting CASES "$2" ;;
solver) advise_on_solver ;;
again)
    # A file in the project goes by its short path, by which `make cases` knows to rebuild ours.
    if [ -f "$BIN" ]; then BIN=${BIN#"$PWD"/}; fi
    make_with cases "$BIN" "$2"
    ;;
esac
