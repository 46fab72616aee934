# Shows where two outputs differ, from the files that compare.sh leaves in WORK. The `mode` says what
# they hold: one `line` or one `word` of any text at a time, or `answers`.

# The next line of a file, or NOTHING.
function next_in(name,    line) {
    return (getline line <(ENVIRON["WORK"] "/" name)) > 0 ? line "" : NOTHING
}

function cut(text, width) {
    if (text == NOTHING) return "nothing"
    return length(text) > width ? substr(text, 1, width) " (cut)" : text
}

function visible(line) {
    if (line == NOTHING) return "nothing"
    gsub(/\t/, "<tab>", line)
    gsub(/\r/, "<cr>", line)
    return cut("\"" line (mode == "line" ? "\\n" : "") "\"", 60)
}

# Rows are shown only while the input is a count and bare rows, since then they are surely the case's.
function read_rows() {
    top = next_in("rows")
    if (number == 1 && top ~ /^[0-9]+$/) top = next_in("rows")
    bottom = next_in("rows")
    if (top !~ /^[.#SPCspc]+$/ || bottom !~ /^[.#SPCspc]+$/ || length(top) < 2) respelled = 1
}

BEGIN {
    NOTHING = "\n"
    for (number = 1; ; number++) {
        expected = next_in("expected.shown")
        actual = next_in("actual.shown")
        if (expected == NOTHING && actual == NOTHING) break
        if (mode == "answers" && expected == NOTHING) {
            if (!extra++) first_extra = actual
            continue
        }
        if (mode == "answers" && !respelled && differ < 3) read_rows()
        if (expected == actual || ++differ > 3) continue
        if (mode != "answers") {
            printf "    %s %d: expected %s, got %s\n", mode, number, visible(expected), visible(actual)
            continue
        }
        printf "    case %d: expected %s, got %s\n", number, cut(expected, 24), cut(actual, 24)
        if (!respelled) printf "        %s\n        %s\n", cut(top, 66), cut(bottom, 66)
    }
    if (differ > 3) printf "    and %d more %s\n", differ - 3, (differ == 4 ? "differs" : "differ")
    if (extra) {
        printf "    more answers than cases: expected %d, got %d; ", number - 1 - extra, number - 1
        printf "the first extra one is %s\n", cut(first_extra, 24)
    }
}
