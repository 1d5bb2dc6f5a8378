# shellcheck shell=bash disable=SC2154
# The section `server` of bench/run, whose functions and folders it uses.

# start_server DATABASE OPTION...: sets $server and $api.
start_server() {
    coproc serving { exec "$marquee-server" --port 0 --rate 0 --db "$work/$1" "${@:2}"; }
    server=$!
    trap 'kill "$server" 2>/dev/null; rm -rf "$work"' EXIT
    read -r _ _ api <&"${serving[0]}"
    api+=/api/v1
}

stop_server() {
    trap 'rm -rf "$work"' EXIT
    kill "$server"
    wait "$server"
}

# The CPU seconds of the server and its workers so far.
server_cpu() {
    local pid
    for pid in "$server" $(pgrep -P "$server"); do cat "/proc/$pid/stat"; done |
        awk -v hz="$(getconf CLK_TCK)" '{ sum += $14 + $15 } END { print sum / hz }'
}

# load LIST: what wrk reports, and the server's CPU microseconds for each request.
load() {
    local before out
    before=$(server_cpu)
    out=$(wrk --threads 1 --connections 16 --duration 3s --script bench/server/reads.lua "$api" -- "$work/$1")
    [[ $(value failures <<<"$out") == 0 ]] || { echo "$out" >&2 && exit 2; }
    echo "$out"
    echo "cpu_us $(calc "1e6 * ($(server_cpu) - $before) / $(value requests <<<"$out")")"
}

# A thousand players join for real, so that the ranks asked for are spread over the board.
read_boards() {
    start_server "$1.db"
    curl -sS --noproxy '*' -d '{"name": "Player"}' "$api/players?[1-1000]" | cut -d '"' -f 6 >"$work/tokens"
    sqlite3 -cmd ".parameter set @count $1" "$work/$1.db" <bench/server/fill.sql >/dev/null
    sed 's|^|/api/v1/boards/flap?limit=1 |' "$work/tokens" >"$work/ranks"
    sqlite3 "$work/$1.db" "SELECT printf('/api/v1/boards/flap?after=%llu-%d', standing, id)
        FROM runs WHERE id <= 1000" >"$work/pages"
    echo /api/v1/boards/flap >"$work/top"
    for list in top pages ranks; do load "$list" >"$work/$1.$list"; done
    stop_server
}

upload() {
    xargs -n 1 printf -- '--next\nnoproxy = *\nfail\nurl = %s\noauth2-bearer = %s\ndata-binary = @%s\n' \
        "$api/runs" "$(head -n 1 "$work/tokens")" | tail -n +2 |
        curl --no-progress-meter --parallel --parallel-immediate --parallel-max "$(nproc)" --config -
}

bench_uploads() {
    local count began bare bare_cpu wall cpu TIMEFORMAT='%R %U %S' user system
    mkdir "$work/runs"
    "$bin/runs" "$work/runs" 8
    count=$(find "$work/runs" -type f | wc -l)
    read -r bare user system < <({ time find "$work/runs" -type f | shuf |
        xargs -P "$(nproc)" -n $((count / $(nproc) + 1)) "$marquee" verify --no-events >/dev/null; } 2>&1)
    bare_cpu=$(calc "$user + $system")
    start_server 1000000.db
    began=$EPOCHREALTIME
    find "$work/runs" -type f | shuf | upload >"$work/uploaded"
    wall=$(calc "$EPOCHREALTIME - $began")
    cpu=$(server_cpu)
    row "$count arcade runs" "$(calc "$count / $wall") /s" \
        "$(calc "$bare / $wall") x verify's rate; $(calc "$bare_cpu / $cpu") x by CPU" \
        "$bare >= 0.5 * $wall && $(grep -c rank "$work/uploaded") == $count"
    row "each, on average" "$(calc "1000 * $cpu / $count") ms" \
        "of CPU; $(calc "$(cat "$work"/runs/* | wc -c) / $count / 1000") kB"
    stop_server
}

# Every worker is given a replay that runs into the limit, while the board is read.
bench_dearest() {
    local limit=2 senders=()
    printf '1 confirm\n60000\n' |
        "$marquee" sim atoms --set mode=reactor --input - --no-events --record "$work/dear" >/dev/null
    start_server 1000000.db --seconds $limit
    for _ in $(seq "$(nproc)"); do
        curl -sS --noproxy '*' --oauth2-bearer "$(head -n 1 "$work/tokens")" \
            --data-binary "@$work/dear" "$api/runs" >>"$work/refusals" &
        senders+=($!)
    done
    wrk --threads 1 --connections 16 --duration 3s --script bench/server/reads.lua "$api" -- "$work/top" >"$work/busy"
    wait "${senders[@]}"
    row "reads, all workers busy" "$(value a_second <"$work/busy") /s" \
        "99% within $(value slow_ms <"$work/busy") ms; idle, $(value slow_ms <"$work/1000000.top") ms" \
        "$(value a_second <"$work/busy") >= 5000"
    row "replays past the limit" "$(grep -c "limit of $limit seconds" "$work/refusals" || true)" "refused for their time" \
        "$(grep -c "limit of $limit seconds" "$work/refusals" || true) == $(nproc)"
    stop_server
}

bench_server() {
    echo "The server with a million runs: 2 x the time at a thousand, 5,000 reads a second, half verify's rate"
    local list small large rate
    read_boards 1000
    read_boards 1000000
    for list in top pages ranks; do
        small=$(value cpu_us <"$work/1000.$list")
        large=$(value cpu_us <"$work/1000000.$list")
        rate=$(value a_second <"$work/1000000.$list")
        row "a board: $list" "$rate /s" "$large us of CPU: $(calc "$large / $small") x at 1,000" \
            "$large <= 2 * $small && $rate >= 5000"
    done
    row "the database" "$(calc "$(stat -c %s "$work/1000000.db") / 1e6") MB" "without replays"
    bench_uploads
    bench_dearest
}
