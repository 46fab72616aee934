#!/bin/sh
# Shows both ends of the solver's stderr, if it wrote any: Java and Node.js put the cause first, and
# Python puts it last.

[ -s "$WORK/stderr" ] || exit 0
if [ "$(wc -c <"$WORK/stderr")" -le 8000 ]; then
    cat "$WORK/stderr"
else
    dd bs=4000 count=1 <"$WORK/stderr" 2>/dev/null && printf ' ... ' && tail -c 4000 "$WORK/stderr"
fi | tr -d '\r' | tr -c '\n -~' '?' |
    awk 'length > 210 { $0 = substr($0, 1, 100) " ... " substr($0, length - 104) } { print "        " $0 }' \
        >"$WORK/ends"

echo "    stderr:"
if [ "$(wc -l <"$WORK/ends")" -le 20 ]; then
    cat "$WORK/ends"
else
    head -n 10 "$WORK/ends" && echo "        ..." && tail -n 10 "$WORK/ends"
fi
