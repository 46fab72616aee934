#!/bin/sh
# usage: judges.sh local | foreign
# Builds the two submission files as judges do, with bare rustc, and runs them on cases/.
#   local    the rustc on PATH
#   foreign  Rust 1.63, Windows (type check only), x86-64 without AVX2, and aarch64
set -eu

main=target/submission/main.rs
site=tests/tools/leetcode_site.rs
work=target/judges/$1
mkdir -p "$work"

fail() {
    echo "judges.sh: $1" >&2
    exit 1
}

# usage: passes LABEL SOLVER
passes() {
    sh tests/tools/cases.sh "$2" cases >"$work/log" || { cat "$work/log"; fail "$1 failed"; }
    echo "ok   $1"
}

# usage: type_check RUSTC FLAG...
type_check() {
    for root in "$main" "$site"; do
        "$@" -D warnings --emit=metadata --out-dir "$work" "$root"
    done
}

# usage: every_edition RUSTC
every_edition() {
    version=$("$1" --version | cut -d ' ' -f 2)
    editions='2015 2018 2021'
    if [ "$(echo "$version" | cut -d . -f 2)" -ge 85 ]; then editions="$editions 2024"; fi
    for edition in $editions; do
        type_check "$1" --edition "$edition"
        for level in 0 3; do
            for root in "$main" "$site"; do
                "$1" -D warnings --edition "$edition" -C opt-level="$level" "$root" -o "$work/solver"
                passes "${root##*/}, Rust $version, edition $edition, opt-level $level" "$work/solver"
            done
        done
    done
}

# usage: emulated 'EMULATOR' RUSTC FLAG...
emulated() {
    emulator=$1
    shift
    printf '#!/bin/sh\nexec %s %s\n' "$emulator" "$work/solver" >"$work/emulate"
    chmod +x "$work/emulate"
    for root in "$main" "$site"; do
        "$@" -D warnings -O "$root" -o "$work/solver"
        passes "$root, $emulator" "$work/emulate"
    done
}

if [ "$1" = local ]; then
    for file in "$main" target/submission/leetcode.rs; do
        [ "$(wc -c <"$file")" -lt 50000 ] || fail "$file is too large"
        [ "$(LC_ALL=C tr -d '\n -~' <"$file" | wc -c)" -eq 0 ] || fail "$file is not plain ASCII"
    done
    every_edition rustc
    exit
fi

old=${RUSTC_1_63:?must name a rustc 1.63 with the Windows target; see .ci/run}
arm=${RUSTC_AARCH64:?must name a rustc with the aarch64 target; see .ci/run}
for tool in "$old" "$arm" qemu-x86_64-static qemu-aarch64-static aarch64-linux-gnu-gcc; do
    command -v "$tool" >/dev/null || fail "$tool is missing; see .ci/run"
done
"$old" --version | grep -q '^rustc 1\.63\.' || fail "$old is not Rust 1.63"

every_edition "$old"
type_check "$old" --target x86_64-pc-windows-msvc
echo "ok   type check for Windows"
emulated 'qemu-x86_64-static -cpu Nehalem' rustc
emulated 'qemu-aarch64-static -L /usr/aarch64-linux-gnu' \
    "$arm" --target aarch64-unknown-linux-gnu -C linker=aarch64-linux-gnu-gcc
