#!/bin/sh
# Fails, and says why, if WORK is full. Any step may fail then, so no case or solver is to blame.

# The size is checked because some `dd`s exit with 0 after a short write.
dd if=/dev/zero of="$WORK/room" bs=65536 count=1 2>/dev/null &&
    [ "$(wc -c <"$WORK/room")" -eq 65536 ] && rm "$WORK/room" && exit
echo "no room in ${TMPDIR:-/tmp}; free some, or set TMPDIR to another folder" >&2
exit 2
