# shellcheck shell=sh disable=SC2034
# Sourced by the scripts beside it. Gives them a scratch folder, WORK, that goes however they end.

# macOS's text tools refuse bytes that are not UTF-8 in any other locale. run.sh gives the solver
# back its own.
export SOLVER_LC_ALL="${SOLVER_LC_ALL-${LC_ALL-}}"
export LC_ALL=C

tools=$(dirname "$0")
WORK=${TMPDIR:-/tmp}/guard-castle.$$
export WORK
# The traps come first, so that no signal finds the folder without them. A second signal is ignored.
# The folder is renamed before it goes, or a child that is still ending could add a file to it.
trap 'trap "" INT QUIT TERM HUP; mv "$WORK" "$WORK.old" 2>/dev/null; rm -rf "$WORK" "$WORK.old"' EXIT
trap 'trap "" INT QUIT TERM HUP; exit 130' INT QUIT TERM HUP PIPE
mkdir "$WORK" || { trap - EXIT; exit 2; }

# Copies stdin with each control character but the line feed as `?`.
printable() {
    tr -c '\n -~\200-\377' '?'
}

# Make leaves a leading ~ alone.
home() {
    case $1 in
    \~/*) printf '%s\n' "$HOME/${1#??}" ;;
    *) printf '%s\n' "$1" ;;
    esac
}

# usage: build [--example tools]
# Builds our command or the tools, and prints the path, which depends on Cargo's settings. The
# compiler's messages are shown only if it fails, as its warnings say nothing of the solver's answers.
build() {
    cargo build --offline --target-dir target --quiet --release "$@" \
        --message-format=json-render-diagnostics >"$WORK/build" 2>"$WORK/build.log" ||
        { cat "$WORK/build.log" >&2 && return 1; }
    sed -n 's/.*"executable":"\(.*\)","fresh".*/\1/p' "$WORK/build" | sed 's/\\\(.\)/\1/g' | grep .
}

check_settings() {
    export TIME_LIMIT="${TIME_LIMIT:-5}" COMPARE="${COMPARE:-exact}"
    case $TIME_LIMIT in
    *[!0-9]* | 0* | ???????*)
        echo "TIME_LIMIT must be a whole number of seconds from 1 to 999999" >&2
        exit 2
        ;;
    esac
    if [ "$COMPARE" != exact ] && [ "$COMPARE" != words ]; then
        echo "COMPARE must be exact or words" >&2
        exit 2
    fi
}

# usage: choose_solver MAKE-TARGET
# Turns BIN into the path of a file or else a shell command, and says which solver that is. Fails
# if it is a file that is plainly not fit to run.
choose_solver() {
    # Other tools keep a folder in the environment's BIN.
    if [ "${BIN_ORIGIN:-}" != 'command line' ] && [ -d "$(home "${BIN:-}")" ]; then BIN=''; fi
    case ${BIN:-} in
    '' | target/release/guard-castle | ./target/release/guard-castle) BIN=$(build) || exit 2 ;;
    *) if [ -e "$(home "$BIN")" ]; then BIN=$(home "$BIN"); fi ;;
    esac
    export BIN
    printf 'solver: %s\n' "${BIN#"$PWD"/}" | printable
    advice=$(if [ -f "$BIN" ]; then HARNESS=$1 sh "$tools/suggest.sh" solver; fi)
    [ -z "$advice" ] || { printf 'the solver cannot be run\n    %s\n' "$advice" | printable && false; }
}
