#!/bin/sh
# Checks that installing the last commit, from git or from its package, gives one working binary.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# usage: installs SOURCE-FLAG SOURCE
installs() {
    cargo install --quiet --root "$work/root" "$@"
    [ "$(ls "$work/root/bin")" = guard-castle ]
    BIN=$work/root/bin/guard-castle CASES=cases sh tests/tools/cases.sh >/dev/null
    rm -r "$work/root"
    echo "ok   cargo install $1"
}

git clone --quiet . "$work/clone"
installs --git "file://$work/clone"
(cd "$work/clone" && cargo package --quiet --offline --target-dir "$work/target")
mkdir "$work/unpacked"
tar -xzf "$work"/target/package/*.crate -C "$work/unpacked"
installs --path "$work"/unpacked/*
