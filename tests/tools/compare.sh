#!/bin/sh
# usage: compare.sh INPUT EXPECTED
# Compares $WORK/stdout with the expected output, for all the harnesses. It ignores only carriage
# returns at the end of a line, a missing final newline, and a UTF-8 byte-order mark on the expected
# output. With COMPARE=words it ignores all blank space between words too. If they differ, it says
# how, and exits with 1 if it has listed the wrong answers, or else with 2.

CR=$(printf '\r')
BYTE_ORDER_MARK=$(printf '\357\273\277')

fail() {
    printf '%s\n' "$1"
    exit 2
}

# Files that a full disk has cut short may be equal, or differ, where the outputs do not.
cannot_write() {
    fail "cannot write the comparison to TMPDIR"
}

# Prints four bytes in hex. Left unquoted, od's output loses its blanks with no further process.
first_bytes() {
    # shellcheck disable=SC2046
    printf %s $(od -A n -t x1 -N 4 <"$1")
}

# usage: normalise FILE SIDE
normalise() {
    sed -e "1s/^$BYTE_ORDER_MARK//" -e "s/$CR$CR*\$//" <"$1" >"$WORK/$2" || return
    # `read` fails if no line feed comes.
    if [ -s "$WORK/$2" ] && ! tail -c 1 "$WORK/$2" | read -r _; then echo >>"$WORK/$2"; fi
}

# One word per line. The line feed put before them makes the first line empty, however they start.
words() {
    { echo && cat; } | tr -s ' \t\r\013\014' '\n\n\n\n\n' | tail -n +2
}

# Some awks take quadratic time over a long line.
printable() {
    tr -c '\t\r\n -~' '?' | cut -c 1-2001
}

# usage: prepare_to_show SUFFIX
# Makes each side's .shown file, which the messages quote, from its file with this suffix.
prepare_to_show() {
    for side in expected actual; do
        printable <"$WORK/$side$1" >"$WORK/$side.shown" || cannot_write
    done
}

# usage: first_non_integer SIDE
# Stray blank space is left to the comparison. Only a line that would fill the screen is cut.
first_non_integer() {
    awk -v unit="$unit" '!/^[ \t\r]*(-?[0-9]+)?[ \t\r]*$/ {
        gsub(/\r/, "<cr>")
        print unit " " NR ": " substr($0, 1, 2000) (length($0) > 2000 ? " (cut)" : "")
        exit
    }' "$WORK/$1.shown"
}

# usage: count_of INPUT
# Prints the count, if the input plainly starts with one.
count_of() {
    dd bs=200 count=1 <"$1" 2>/dev/null | sed "1s/^$BYTE_ORDER_MARK//" | tr '\r' '\n' | printable |
        awk 'NF { if ($1 ~ /^[0-9]+$/ && $2 ~ /^[.#SPCspc]*$/) printf "%.0f", $1; exit }'
}

# usage: check_that_it_fits INPUT
# An expected output that lacks one answer per counted case is stale, or the input is joined files.
# If the solver gives just as many answers as it has, they can be compared all the same.
check_that_it_fits() {
    count=$(count_of "$1")
    answers=$(($(wc -l <"$WORK/expected.words")))
    if [ -z "$count" ] || [ "$count" = "$answers" ] || [ -n "$(first_non_integer expected)" ]; then return; fi
    advice="if it is stale, delete it; if the input is joined files, give it one count for all its maps"
    [ "$(wc -l <"$WORK/actual.words")" -eq "$answers" ] ||
        fail "the expected file does not fit the input's count: it answers $answers, not $count; $advice"
}

if [ ! -f "$2" ] || [ ! -r "$2" ]; then fail "cannot read the expected file"; fi
case $(first_bytes "$2") in
fffe* | feff* | ??00??00 | 00??00??) fail "the expected output is in UTF-16; save it as UTF-8" ;;
esac
case $(first_bytes "$WORK/stdout") in
efbbbf*) fail "wrong answer: the output starts with a UTF-8 byte-order mark" ;;
fffe* | feff*) fail "wrong answer: the output starts with a UTF-16 byte-order mark" ;;
esac

# Most outputs are right to the byte, and need none of the slower steps below.
cmp -s -- "$2" "$WORK/stdout" && exit

normalise "$2" expected || cannot_write
normalise "$WORK/stdout" actual || cannot_write
cmp -s "$WORK/expected" "$WORK/actual" && exit

if [ "$COMPARE" = words ]; then unit=word; else unit=line; fi
for side in expected actual; do
    words <"$WORK/$side" >"$WORK/$side.words" || cannot_write
    if [ $unit = word ]; then cp "$WORK/$side.words" "$WORK/$side" || cannot_write; fi
done
cmp -s "$WORK/expected" "$WORK/actual" && exit
prepare_to_show ''
check_that_it_fits "$1"
[ -s "$WORK/actual" ] || fail "no output"

if cmp -s "$WORK/expected.words" "$WORK/actual.words"; then
    echo "wrong answer: the outputs differ only in blank space, which COMPARE=words ignores"
    mode=line
elif [ -n "$(first_non_integer expected)" ]; then
    echo "wrong answer"
    mode=$unit
elif line=$(first_non_integer actual) && [ -n "$line" ]; then
    echo "wrong answer: the output is not one integer per $unit"
    fail "    $line"
else
    echo "wrong answer"
    prepare_to_show .words
    words <"$1" | printable | cut -c 1-73 >"$WORK/rows" || cannot_write
    mode=answers
fi
awk -v mode=$mode -f tests/tools/compare.awk
if [ $mode = answers ]; then exit 1; else exit 2; fi
