# Prints the first and last lines of a text, indented. A long line loses its middle too.

function show(line,    size) {
    size = length(line)
    if (size > 210) line = substr(line, 1, 100) " ... " substr(line, size - 104)
    print "    " line
}

BEGIN { KEPT = 10 }
NR <= KEPT { show($0) }
{ lines[NR] = $0 }

END {
    first = NR - KEPT + 1
    if (first > KEPT + 1) show("...")
    else first = KEPT + 1
    for (number = first; number <= NR; number++) show(lines[number])
}
