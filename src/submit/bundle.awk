# Prints a Rust file as it is written, with each `mod name;` replaced by that module's source.
# To fit judges' size limits, a module keeps only the first paragraph of its opening comment. It has
# tabs and no further indent, and rustfmt is told to skip it. Its names and line breaks stay, as some
# contests forbid obfuscated code.

function with_tabs(line,    tabs) {
    tabs = ""
    while (sub(/^    /, "", line)) tabs = tabs "\t"
    return tabs line
}

function exists(file,    line, status) {
    status = (getline line <file)
    close(file)
    return status >= 0
}

# Prints `file`. A module is beside it, or where a #[path] points.
function expand(file, is_root,    folder, line, status, name, quoted, path, is_past_summary) {
    folder = file
    sub(/[^\/]*$/, "", folder)
    while ((status = (getline line <file)) > 0) {
        if (line !~ /^\/\/! /) is_past_summary = 1
        if (line ~ /^#\[path = /) {
            split(line, quoted, "\"")
            path = folder quoted[2]
        } else if (line ~ /^(pub )?mod [a-z0-9_]+;$/) {
            name = line
            gsub(/.* |;/, "", name)
            if (path == "") path = folder name (exists(folder name ".rs") ? ".rs" : "/mod.rs")
            sub(/;$/, " {", line)
            if (is_root) print "#[rustfmt::skip]"
            print line
            expand(path, 0)
            print "} // mod " name
            path = ""
        } else if (is_root) {
            print line
        } else if (!is_past_summary || line !~ /^ *\/\//) {
            print with_tabs(line)
        }
    }
    if (status < 0) exit 1
    close(file)
}

BEGIN { expand(ARGV[1], 1) }
