#!/bin/sh
# usage: runaway.sh STATUS EXPECTED OUTPUT...
# A runaway is a solver that, by run.sh's STATUS, ran out of time, or crashed after it printed far
# more than EXPECTED holds to the OUTPUT files. It is wrong on any disk. So this frees the room that
# it took, and room.sh then does not blame the disk.

status=$1 expected=$2
shift 2
case $status in
1) [ "$(cat -- "$@" | wc -c)" -gt $((2 * $(cat -- "$expected" 2>/dev/null | wc -c) + 65536)) ] ;;
2) true ;;
*) false ;;
esac && rm -f "$WORK/stdout" "$WORK/stderr"
