#!/bin/sh
# Stands in for the text tool of macOS that it is installed as. Unless LC_ALL is C, it refuses
# bytes that are not UTF-8. Otherwise it runs the tool of that name in REAL_TOOLS.

tool=$REAL_TOOLS/${0##*/}
[ "${LC_ALL:-}" != C ] || exec "$tool" "$@"

stdin=$(mktemp)
trap 'rm "$stdin"' EXIT
cat >"$stdin"
for file in "$stdin" "$@"; do
    if [ -f "$file" ] && ! iconv -f UTF-8 -t UTF-8 "$file" >/dev/null 2>&1; then
        echo "${0##*/}: Illegal byte sequence" >&2
        exit 1
    fi
done
"$tool" "$@" <"$stdin"
