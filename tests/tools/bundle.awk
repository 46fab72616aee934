# Prints src/submit/fast.rs and the modules that it names as one file, with no module but the one
# that guards the `unsafe`. `main` and the kernel only lose half their indent. The rest is packed, as it would
# not fit judges' size limits otherwise.

# Notes each item of a `use std::` line once. Our own items need no `use` in a flat file.
function import(line,    prefix, items, count, item, i) {
    if (line !~ /^use std::/) return
    prefix = line
    sub(/[{].*|[A-Za-z_]+;$/, "", prefix)
    count = split(substr(line, length(prefix) + 1), items, /[{},; ]+/)
    for (i = 1; i <= count; i++) {
        item = prefix items[i]
        sub(/::self$/, "", item)
        if (items[i] != "" && !imported[item]++) pack(item ";")
    }
}

# Adds a line of code to `packed`, keeping only the spaces that part two tokens.
function pack(line,    token, pair) {
    if (column > 120) { packed = packed "\n"; column = 0; last = "" }
    spaced = 1
    for (; line != "" && line !~ /^\/\//; line = substr(line, RLENGTH + 1)) {
        if (!match(line, /^"([^"\\]|\\.)*"|^'([^'\\]|\\.[^']*)'/)) match(line, /^./)
        token = substr(line, 1, RLENGTH)
        if (token == " ") { spaced = 1; continue }
        pair = last substr(token, 1, 1)
        if (spaced && pair ~ /^([A-Za-z0-9_"'][A-Za-z0-9_"']|&&|[|][|]|<[-<]|::)$/) token = " " token
        if (pair ~ /^,[]})]$/) sub(/,$/, "", packed)
        packed = packed token
        column += length(token)
        last = substr(token, length(token))
        spaced = 0
    }
}

function narrow(line) {
    match(line, /^ */)
    return substr(line, 1 + RLENGTH / 2)
}

function flatten(file, as_written,    line, status) {
    while ((status = getline line <file) > 0) {
        if (line ~ /^use /) import(line)
        if (line ~ /^use |^#\[rustfmt/) continue
        sub(/^pub /, "", line)
        sub(/^    pub /, "    ", line)
        sub(/^\/\/!/, "//", line)
        sub(/super::avx2/, "avx2", line)
        if (as_written) print narrow(line); else pack(line)
    }
    if (status < 0) exit 1
}

function nest(file, name,    line) {
    pack("#[cfg(target_arch = \"x86_64\")] mod " name " {")
    while ((getline line <file) > 0) pack(line ~ /^use super::/ ? "use super::*;" : line)
    pack("}")
}

/^use / { import($0); next }
/^#\[(macro_use|path)/ { in_modules = 1; split($0, quoted, "\""); folder = "src/submit/" quoted[2] }
past_main && !in_modules { pack($0) }
!past_main { if ($0 != "" || previous != "") print narrow($0); previous = $0; past_main = $0 == "}" }
/^ +(pub )?mod [a-z0-9_]+;$/ {
    name = substr($NF, 1, length($NF) - 1)
    if (name == "gaps") print ""
    if (name == "avx2") nest(folder "/" name ".rs", name)
    else flatten(folder "/" name ".rs", name == "gaps")
}
END { print "\n" packed }
