# Prints a Rust file with each `mod name;` replaced by that module's source, line for line.
# To fit judges' size limits it indents with tabs, and most modules lose their comments.

function keeps_comments(file) {
    return file == ARGV[1] || file ~ /\/(gaps|avx2)\.rs$/
}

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

# Prints `file`. Its modules are in `folder`, or where the last #[path] points.
function expand(file, folder,    home, line, status, name, indent, quoted, has_begun) {
    home = folder
    while ((status = (getline line <file)) > 0) {
        line = with_tabs(line)
        if (line ~ /^#\[path = /) {
            split(line, quoted, "\"")
            folder = home "/" quoted[2]
        } else if (line ~ /^\t*(pub )?mod [a-z0-9_]+;$/) {
            name = indent = line
            gsub(/.* |;/, "", name)
            sub(/[^\t].*/, "", indent)
            sub(/;$/, " {", line)
            print line
            name = folder "/" name
            expand(exists(name ".rs") ? name ".rs" : name "/mod.rs", name)
            print indent "}"
        } else if (keeps_comments(file) || (line !~ /^\t*\/\// && (has_begun || line != ""))) {
            has_begun = 1
            print line
        }
    }
    if (status < 0) exit 1
    close(file)
}

BEGIN {
    root_folder = ARGV[1]
    sub(/\/[^\/]*$/, "", root_folder)
    expand(ARGV[1], root_folder)
}
