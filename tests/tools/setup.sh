# shellcheck shell=sh disable=SC2034
# Sourced by scripts that run at the top of the project. Gives them a scratch folder, WORK, that goes
# however they end.

# run.sh gives this to the solver, so the scripts may change any variable.
environment=$(export -p)
# macOS's text tools refuse bytes that are not UTF-8 in any other locale.
export LC_ALL=C
unset GREP_OPTIONS CDPATH

tools=tests/tools
export WORK=''
# The folder is renamed before it goes, or a child that is still ending could add a file to it.
remove_work() {
    trap '' INT QUIT TERM HUP
    if [ -n "$WORK" ]; then mv "$WORK" "$WORK.old" 2>/dev/null; rm -rf "$WORK" "$WORK.old"; fi
}
need_room() {
    sh "$tools/room.sh" || exit
}
# The traps come first, so that no signal finds the folder without them.
trap remove_work EXIT
trap 'trap "" INT QUIT TERM HUP; exit 130' INT QUIT TERM HUP PIPE
WORK=$(mktemp -d "${TMPDIR:-/tmp}/guard-castle.XXXXXX") || exit 2
need_room
printf '%s\n' "$environment" >"$WORK/environment"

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

# usage: build [--example NAME]
# Builds our command or an example, and prints the path, which depends on Cargo's settings. The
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
