# Prints a root file with each `mod NAME;` replaced by that module from src/. Unless `prose` is
# set, a module keeps only its opening summary and the comments inside its functions.
/^#\[path = / { split($0, quoted, "\""); path = quoted[2]; next }
!/^mod [a-z0-9_]+;$/ { print; next }
{
    name = substr($2, 1, length($2) - 1)
    file = "src/" (path ? path : name ".rs")
    path = ""
    summary = 1
    print "mod " name " {"
    while ((status = getline line <file) > 0) {
        if (line == "//!") summary = 0
        if (prose || (line !~ /^ *\/\/\// && (summary || line !~ /^\/\/!/))) print line
    }
    if (status < 0) exit 1
    print "}\n"
}
