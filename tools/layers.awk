# Reads "FILE defines SYMBOL", "FILE uses SYMBOL" and "FILE includes FILE" lines, for tools/layers.
# Prints each use of a higher folder, and each circle of files. `order` is the folders, lowest first;
# those joined by a comma are level with each other.

# A file has the rank of the deepest listed folder that holds it. A public header has its layer's.
function rank(file) {
    sub(/^engine\/include\/marquee\/cabinet\//, "engine/cabinet/view/", file)
    sub(/^engine\/include\/marquee\//, "engine/", file)
    while (sub(/\/[^\/]*$/, "", file))
        if (file in ranks)
            return ranks[file]
    return 0
}

function mark_reached(from, file,    count, next_files, i) {
    count = split(callees[file], next_files, " ")
    for (i = 1; i <= count; i++)
        if (!((from, next_files[i]) in reaches)) {
            reaches[from, next_files[i]] = 1
            mark_reached(from, next_files[i])
        }
}

BEGIN {
    levels = split(order, level, " ")
    for (i = 1; i <= levels; i++)
        for (j = split(level[i], folders, ","); j > 0; j--)
            ranks[folders[j]] = i
}

!rank($1) && !told[$1]++ { print $1 " is in no folder that tools/layers lists" }
$2 == "defines" { home[$3] = $1 }
$2 == "uses" { user[++uses] = $1; used[uses] = $3 }
$2 == "includes" && rank($3) > rank($1) { print $1 " includes " $3 ", above it" }

END {
    for (i = 1; i <= uses; i++) {
        if (!(used[i] in home))
            continue
        from = user[i]
        to = home[used[i]]
        if (!((from, to) in symbols))
            callees[from] = callees[from] " " to
        symbols[from, to] = symbols[from, to] " " used[i]
    }
    for (pair in symbols) {
        split(pair, ends, SUBSEP)
        if (!walked[ends[2]]++)
            mark_reached(ends[2], ends[2])
        if (rank(ends[2]) > rank(ends[1]))
            print ends[1] " calls " ends[2] ", above it:" symbols[pair]
        if ((ends[2], ends[1]) in reaches)
            print ends[1] " calls " ends[2] ", in a circle:" symbols[pair]
    }
}
