# Prints a Rust file with each `mod name;` replaced by that module's source, line for line.
# To fit judges' size limits it indents with tabs.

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

# Prints `file`, with `indent` before each line. A module is beside it, or where a #[path] points.
function expand(file, indent,    folder, line, status, name, quoted, path) {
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
            print indent line
            expand(path, indent "\t")
            print indent "}"
            path = ""
        } else {
            print (line == "" ? "" : indent with_tabs(line))
        }
    }
    if (status < 0) exit 1
    close(file)
}

BEGIN { expand(ARGV[1], "") }
