#!/bin/sh
# Checks that installing the last commit, from git or from its package, gives one working binary.
set -eu
. tests/tools/setup.sh

# usage: installs SOURCE-FLAG SOURCE
installs() {
    cargo install --quiet --root "$WORK/root" "$@"
    [ "$(ls "$WORK/root/bin")" = guard-castle ]
    BIN=$WORK/root/bin/guard-castle CASES=cases sh tests/tools/cases.sh >/dev/null
    rm -r "$WORK/root"
    echo "ok   cargo install $1"
}

git clone --quiet . "$WORK/clone"
installs --git "file://$WORK/clone"
(cd "$WORK/clone" && cargo package --quiet --offline --target-dir "$WORK/target")
mkdir "$WORK/unpacked"
tar -xzf "$WORK"/target/package/*.crate -C "$WORK/unpacked"
installs --path "$WORK"/unpacked/*
