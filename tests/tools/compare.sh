#!/bin/sh
# usage: compare.sh INPUT EXPECTED
# Compares $WORK/stdout with the expected output, ignoring only carriage returns and a missing final
# newline. If they differ, it says how and fails.

export LC_ALL=C

normalise() {
    tr -d '\r' <"$1" >"$2" || exit
    if [ -s "$2" ] && [ "$(tail -c 1 "$2" | wc -l)" -eq 0 ]; then echo >>"$2"; fi
}

# One word per line. The line feed put before them makes the first line empty, however they start.
words() {
    { echo && cat; } | tr -s ' \t\r\013\014' '\n\n\n\n\n' | tail -n +2
}

printable() {
    tr -c '\t\n -~' '?'
}

normalise "$2" "$WORK/expected"
normalise "$WORK/stdout" "$WORK/actual"
cmp -s "$WORK/expected" "$WORK/actual" && exit
if [ ! -s "$WORK/actual" ]; then
    echo "no output"
    exit 1
fi

for side in expected actual; do words <"$WORK/$side" >"$WORK/$side.words"; done
if cmp -s "$WORK/expected.words" "$WORK/actual.words"; then
    echo "wrong answer: the outputs differ only in blank space"
    for side in expected actual; do printable <"$WORK/$side" >"$WORK/$side.shown"; done
    mode=lines
else
    echo "wrong answer"
    for side in expected actual; do printable <"$WORK/$side.words" >"$WORK/$side.shown"; done
    words <"$1" | printable | cut -c 1-73 >"$WORK/rows"
    mode=answers
fi
awk -v mode=$mode -f "$(dirname "$0")/compare.awk"
exit 1
