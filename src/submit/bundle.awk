# usage: awk [-v compact=1] -f bundle.awk FILE
# Prints a Rust file as it is written, with each `mod name;` replaced by that module's source.
#
# To fit judges' size limits, a `compact` module keeps only the first paragraph of its opening
# comment. It has tabs and no further indent, and rustfmt is told to skip it. Its names and line
# breaks stay, as some contests forbid obfuscated code.

function exists(file,    line, status) {
    status = (getline line <file)
    close(file)
    return status >= 0
}

function put(line, depth,    indent) {
    if (compact) while (depth > 0 && sub(/^    /, "", line)) indent = indent "\t"
    else while (depth-- > 0 && line != "") indent = indent "    "
    print indent line
}

# Prints `file`, which lies `depth` modules deep. The source of each `mod name;` is beside `file`,
# or where a #[path] points. A #[path] on `mod name { ... }` names the folder of the modules within
# it.
function expand(file, depth,    folder, inner_folder, line, status, name, quoted, path, inner, past_summary) {
    folder = file
    sub(/[^\/]*$/, "", folder)
    while ((status = (getline line <file)) > 0) {
        if (line !~ /^\/\/! /) past_summary = 1
        if (line ~ /^#\[path = /) {
            split(line, quoted, "\"")
            path = folder quoted[2]
        } else if (path != "" && line ~ /^mod [a-z0-9_]+ [{]$/) {
            put(line, depth)
            inner_folder = path "/"
            path = ""
        } else if (line ~ /^ *(pub )?mod [a-z0-9_]+;$/) {
            name = line
            gsub(/.* |;/, "", name)
            inner = depth + sub(/^    /, "", line)
            if (path == "") path = (inner > depth ? inner_folder : folder) name
            if (path !~ /[.]rs$/) path = path (exists(path ".rs") ? ".rs" : "/mod.rs")
            sub(/;$/, " {", line)
            if (compact && inner == 0) print "#[rustfmt::skip]"
            put(line, inner)
            expand(path, inner + 1)
            put(compact ? "} // mod " name : "}", inner)
            path = ""
        } else if (!(compact && depth > 0 && past_summary && line ~ /^ *\/\//)) {
            put(line, depth)
        }
    }
    if (status < 0) exit 1
    close(file)
}

BEGIN { expand(ARGV[1], 0) }
