#!/bin/sh
# Fails, and says why, if WORK is full. It runs before each verdict, a pass too: on a full disk any
# file may have been cut short, even by a program that exits with 0.

# The size is checked because some `dd`s exit with 0 after a short write.
dd if=/dev/zero of="$WORK/room" bs=65536 count=1 2>/dev/null && [ "$(wc -c <"$WORK/room")" -eq 65536 ]
status=$?
# If compare.sh's files stayed, its next run would free their room, and so hide a full disk.
rm -f "${WORK:?}/room" "$WORK"/expected* "$WORK"/actual* "$WORK/rows"
[ "$status" -eq 0 ] && exit

last_run=''
if [ -f "$WORK/stdout" ] && [ -f "$WORK/stderr" ]; then
    last_run=$(printf ' (the last run wrote %d bytes to stdout and %d to stderr)' \
        "$(wc -c <"$WORK/stdout")" "$(wc -c <"$WORK/stderr")")
    # This message, or a failure that `make stress` found earlier, may be saved on the same disk.
    rm "$WORK/stdout" "$WORK/stderr"
fi
echo "no room in ${TMPDIR:-/tmp}$last_run; free some, or set TMPDIR to another folder" >&2
exit 2
