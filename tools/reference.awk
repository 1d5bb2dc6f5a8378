# Writes the public headers as one HTML page, with each name linked to its declaration.
# Usage: awk -v out=FILE -f tools/reference.awk HEADER...

function escape(text) {
    gsub(/&/, "\\&amp;", text)
    gsub(/</, "\\&lt;", text)
    return text
}

# The name that a line declares, or "".
function declared(line) {
    if (line ~ /^(#define|typedef (struct|enum)) (mq|MQ)_/)
        sub(/^(#define|typedef (struct|enum)) /, "", line)
    else if (line ~ /^typedef .*\(\*mq_/)
        sub(/^[^(]*\(\*/, "", line)
    else if (line ~ /^typedef [^(]*(\(.*\))? mq_[a-z_]+;/ && line !~ /[ *]mq_[a-z_]+\(/)
        line = substr(line, match(line, /mq_[a-z_]+;/))
    else if (line ~ /^[a-z].*[ *]mq_[a-z0-9_]+[([]/)
        line = substr(line, match(line, /mq_[a-z0-9_]+[([]/))
    else if (!sub(/^    MQ_/, "MQ_", line) || line !~ /^[A-Z0-9_]+( =.*|,.*)?$/)
        return ""
    return match(line, /^[A-Za-z0-9_]+/) ? substr(line, 1, RLENGTH) : ""
}

function linked(text, here,    done, name) {
    text = escape(text)
    while (match(text, /(mq|MQ)_[A-Za-z0-9_]+/)) {
        name = substr(text, RSTART, RLENGTH)
        done = done substr(text, 1, RSTART - 1)
        text = substr(text, RSTART + RLENGTH)
        if (name in home && home[name] == here && !anchored[name]++)
            done = done "<b id=\"" name "\">" name "</b>"
        else
            done = done (name in home ? "<a href=\"#" name "\">" name "</a>" : name)
    }
    return done text
}

FNR == 1 {
    headers[++header_count] = FILENAME
    sub(/.*include\/marquee\//, "", headers[header_count])
    in_body = 0
}
/^#(ifndef MARQUEE_|define MARQUEE_|include |endif$)/ || /clang-format/ { next }
# An inline function is shown as a declaration.
/^\{$/ { lines[count] = lines[count] ";"; in_body = 1 }
in_body { in_body = $0 != "}"; next }
$0 == "" && lines[count] == "" { next }
{
    sub(/^static inline /, "")
    lines[++count] = $0
    owner[count] = header_count
    name = declared($0)
    # A struct's body wins over its forward declaration.
    if (name != "" && (!(name in home) || $0 ~ /^typedef struct.*\{/))
        home[name] = count
}

END {
    print "<!doctype html><html lang=en><meta charset=utf-8><title>Marquee's API</title>" > out
    print "<meta name=viewport content='width=device-width'><style>:root{color-scheme:light dark}" > out
    print "body{font:16px/1.5 sans-serif;max-width:58em;margin:2em auto;padding:0 1em}" > out
    print "pre{font-size:14px;overflow:auto}a{text-decoration:none}i{font-style:normal;color:#3a8a52}" > out
    print ":target{background:#fd05}h2{border-bottom:1px solid #8886}td{vertical-align:top}</style>" > out
    print "<h1>Marquee's API</h1><p>Rules include <a href=#sim/rules.h>sim/rules.h</a>, and a view" > out
    print "includes <a href=#cabinet/view.h>cabinet/view.h</a>. Each brings in what it needs.<table>" > out
    for (h = 1; h <= header_count; h++) {
        layer = headers[h]
        if (!sub(/\/.*/, "", layer))
            layer = "programs"
        if (layer != last_layer)
            print "<tr><td>" (last_layer = layer) "<td>" > out
        short = headers[h]
        sub(/.*\//, "", short)
        print "<a href=#" headers[h] ">" short "</a>" > out
    }
    print "</table>" > out
    for (i = 1; i <= count; i++) {
        if (owner[i] != owner[i - 1])
            print (i > 1 ? "</pre>" : "") "<h2 id=" headers[owner[i]] ">marquee/" headers[owner[i]] "</h2><pre>" > out
        text = linked(lines[i], i)
        gsub(/\/\*/, "<i>&", text)
        gsub(/\*\//, "&</i>", text)
        print text > out
    }
    print "</pre>" > out
}
