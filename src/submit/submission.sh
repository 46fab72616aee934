#!/bin/sh
# usage: submission.sh FOLDER
# Writes the three files for judges. One that is there and differs may have been edited, so it is
# kept.
set -eu
export LC_ALL=C

# A closed pipe, as after `| head`, ends only the subshell, so all the files are still written.
say() {
    (printf '%s\n' "$1") 2>/dev/null || true
}

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

is_edited() {
    [ -e "$1" ] && ! cmp -s "$part" "$1"
}

# Renames NAME.rs to the first free NAME-kept-NUMBER.rs. Another run may be doing the same.
keep() {
    number=1
    # With `set -C`, only one run can create a file, and so take its name.
    until kept=${1%.rs}-kept-$number.rs && error=$( (set -C && : >"$kept") 2>&1); do
        [ -e "$kept" ] || fail "$error"
        number=$((number + 1))
    done
    if error=$(mv -f "$1" "$kept" 2>&1) && is_edited "$kept"; then
        say "$1 differed, and is kept as ${kept##*/}"
    else
        # Either the other run has kept the edit, or it cannot be moved and must stay.
        rm -f "$kept"
        if is_edited "$1"; then fail "$error"; fi
    fi
}

mkdir -p "$1"
# Each file is written beside its place and renamed, so it is whole or absent.
part=$1/.part.$$
trap 'rm -f "$part"' EXIT
trap 'exit 130' INT QUIT TERM HUP
for name in leetcode plain main; do
    if [ $name = main ]; then compact=1; else compact=0; fi
    text=$(awk -v compact=$compact -f src/submit/bundle.awk src/submit/$name.rs)
    printf '%s\n' "$text" >"$part"
    size=$(($(wc -c <"$part")))
    file=$1/$name.rs
    if is_edited "$file"; then keep "$file"; fi
    mv -f "$part" "$file"
    say "$file: $size bytes"
done
