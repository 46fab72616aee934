# shellcheck shell=sh disable=SC2154
# Sourced after setup.sh. `walk` calls `judge STEM EXPECTED` once for each case under CASES, and names
# every other file. The file EXPECTED need not exist.

passed=0
failed=0
prefix=''
seen_folders=''

# usage: report LABEL FILE [REASON]
report() {
    case $1 in ok | FAIL) need_room ;; esac
    case $1 in
    ok | new) passed=$((passed + 1)) ;;
    FAIL) failed=$((failed + 1)) ;;
    esac
    printf '%-4s %s%s\n' "$1" "${2#"$prefix"}" "${3:+: $3}" | printable
}

sum_up() {
    echo "$passed passed, $failed failed"
    [ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]
    exit
}

# What needs no run is told last, so that a solver that cannot be run is all that is told.
report_later() {
    report "$@" >>"$WORK/later"
}

# Even as a dangling link.
exists() {
    [ -e "$1" ] || [ -L "$1" ]
}

# Links are followed, but to no folder twice. `find -L` would visit a folder once for each link to it.
visit_folder() {
    if [ ! -r "$1" ] || ! folder=$(cd -- "$1" 2>/dev/null && pwd -P); then
        report_later FAIL "$1" "cannot read this folder"
        return
    fi
    case $seen_folders in *"//$folder//"*) return ;; esac
    seen_folders="$seen_folders//$folder//"
    # The pattern leaves out hidden files.
    for entry in "${1%/}"/*; do
        if exists "$entry"; then visit "$entry"; fi
    done
}

visit() {
    stem=${1%.*}
    if exists "$stem.ans" && ! exists "$stem.out"; then expected=$stem.ans; else expected=$stem.out; fi
    if [ -d "$1" ]; then
        visit_folder "$1"
    elif [ "$1" = "$stem.in" ] && [ -f "$1" ] && [ -r "$1" ]; then
        judge "$stem" "$expected"
    elif [ "$1" = "$stem.in" ]; then
        report_later FAIL "$stem" "cannot read the .in file; restore it or remove it"
    elif [ "$1" = "$expected" ]; then
        exists "$stem.in" || report_later FAIL "$stem" "no .in file; add one or remove ${1##*/}"
    elif [ "$1" = "$stem.ans" ]; then
        report_later skip "$1" "the .out file is used"
    else
        report_later skip "$1" "not an .in, .out or .ans file"
    fi
}

walk() {
    root=$(home "${CASES:-cases}")
    if [ -d "$root" ]; then prefix=${root%/}/; else prefix=$(dirname -- "$root")/; fi
    : >"$WORK/later"
    if exists "$root"; then visit "$root"; fi
    cat "$WORK/later"
    [ $((passed + failed)) -gt 0 ] || printf 'no cases in %s\n' "$root" | printable
}
