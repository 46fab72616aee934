#!/bin/sh
# usage: submission.sh FOLDER
# Writes the three files for judges. One that is there and differs may have been edited, so it is kept.
set -eu
export LC_ALL=C

mkdir -p "$1"
# Each file is written beside its place and renamed, so it is whole or absent.
part=$1/.part.$$
trap 'rm -f "$part"' EXIT
trap 'exit 130' INT QUIT TERM HUP
for name in leetcode plain main; do
    if [ $name = main ]; then compact=1; else compact=0; fi
    text=$(awk -v compact=$compact -f src/submit/bundle.awk src/submit/$name.rs)
    printf '%s\n' "$text" >"$part"
    file=$1/$name.rs
    if [ -e "$file" ] && ! cmp -s "$part" "$file"; then
        number=1
        while [ -e "$1/$name-kept-$number.rs" ]; do number=$((number + 1)); done
        mv "$file" "$1/$name-kept-$number.rs"
        echo "$file differed, and is kept as $name-kept-$number.rs"
    fi
    mv "$part" "$file"
    echo "$file: $(($(wc -c <"$file"))) bytes"
done
