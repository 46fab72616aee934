# Prints a short submission with the body of each module replaced by its file in src/solve/.
/^}$/ { inside = 0 }
!inside { print }
/^mod [a-z_]* [{]$/ {
    inside = 1
    name = $2
    sub(/^guard_castle_/, "", name)
    source = "src/solve/" name ".rs"
    while ((status = getline line <source) > 0) print (line == "" ? "" : "    " line)
    if (status < 0) exit 1
}
