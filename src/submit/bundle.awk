# Prints a Rust file with each `mod name;` replaced by that module's source, line for line.
# To fit judges' size limits, a module has tabs and no further indent, and rustfmt is told to skip it.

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
function expand(file, is_root,    folder, line, status, name, quoted, path) {
    folder = file
    sub(/[^\/]*$/, "", folder)
    while ((status = (getline line <file)) > 0) {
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
        } else {
            print (is_root ? line : with_tabs(line))
        }
    }
    if (status < 0) exit 1
    close(file)
}

BEGIN { expand(ARGV[1], 1) }
