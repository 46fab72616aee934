# Prints a short submission with the body of its DP module replaced by src/solve/dp.rs.
/^}$/ { inside = 0 }
!inside { print }
/^mod [a-z_]*dp [{]$/ {
    inside = 1
    while ((status = getline line <"src/solve/dp.rs") > 0) print (line == "" ? "" : "    " line)
    if (status < 0) exit 1
}
