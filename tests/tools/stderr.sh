#!/bin/sh
# Shows both ends of the solver's stderr, if it wrote any: Java and Node.js put the cause first, and
# Python puts it last. It writes no file, as the solver may have filled the disk.

[ -s "$WORK/stderr" ] || exit 0
echo "    stderr:"
if [ "$(wc -c <"$WORK/stderr")" -le 8000 ]; then
    cat "$WORK/stderr"
else
    dd bs=4000 count=1 <"$WORK/stderr" 2>/dev/null && printf ' ... ' && tail -c 4000 "$WORK/stderr"
fi | tr -d '\r' | tr -c '\n -~' '?' | awk '
    length > 210 { $0 = substr($0, 1, 100) " ... " substr($0, length - 104) }
    { lines[NR] = "        " $0 }
    END {
        for (n = 1; n <= NR; n++) {
            if (n <= 10 || n > NR - 10) print lines[n]
            else if (n == 11) print "        ..."
        }
    }'
