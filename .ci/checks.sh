# What the stages share. Each sources this, from the checkout's root.
# shellcheck shell=bash

native=$PWD/build/release/bin/marquee
[[ -x $native ]] || { echo "Build the release preset first." >&2 && exit 2; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0
failed=0

games=()
for folder in games/*/rules; do games+=("$(basename "$(dirname "$folder")")"); done

# check NAME COMMAND...: runs the command until its first failure, and shows its output only then.
check() {
    local name=$1 start=$SECONDS
    # In the background, since a shell ignores errexit within a condition.
    (
        set -Eeuo pipefail
        trap 'echo "exit code $? from: $BASH_COMMAND" >&2' ERR
        "${@:2}"
    ) >"$scratch/log" 2>&1 &
    if wait $!; then
        passed=$((passed + 1))
        echo "ok      $name ($((SECONDS - start)) s)"
    else
        failed=$((failed + 1))
        cat "$scratch/log"
        echo "FAILED  $name"
    fi
}

report() {
    echo "$passed passed, $failed failed"
    ((failed == 0))
}

# A check that the later ones cannot do without.
require() {
    local before=$failed
    check "$@"
    ((failed == before)) || report || exit 1
}

# has TEXT: passes if standard input holds it.
has() {
    local all
    all=$(cat)
    [[ $all == *"$1"* ]] || { echo "'$1' is not in: $all" && return 1; }
}

# exits_with CODE COMMAND...
exits_with() {
    local status=0
    "${@:2}" || status=$?
    ((status == $1)) || { echo "exit code $status, not $1" && return 1; }
}

start_display() {
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    trap 'kill '$!'; rm -rf "$scratch"' EXIT
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY SDL_AUDIODRIVER=dummy
    unset WAYLAND_DISPLAY
}

use_wine() {
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    # About once in 2,000 starts, a heap at a random address covers a page that Wine must have.
    setarch -R true || return 0
    mkdir "$scratch/bin"
    printf '#!/bin/sh\nexec setarch -R %s "$@"\n' "$(command -v wine)" >"$scratch/bin/wine"
    chmod +x "$scratch/bin/wine"
    PATH=$scratch/bin:$PATH
}

# same_replays GAME PROGRAM...: its committed replays end on the same line as they do here.
same_replays() {
    "$native" verify "games/$1"/tests/*.mqreplay >"$scratch/here"
    "${@:2}" verify "games/$1"/tests/*.mqreplay >"$scratch/there"
    has '"hash"' <"$scratch/here"
    diff "$scratch/here" "$scratch/there"
}

# same_saves GAME PROGRAM...: it continues a save from here, and writes the very bytes that this
# machine would. So whatever one platform saves, every other continues.
same_saves() {
    local go_on=(sim "$1" --load "$scratch/first.mqsave" --bot --ticks 200 --save)
    "$native" sim "$1" --seed 7 --bot --ticks 400 --save "$scratch/first.mqsave"
    "$native" "${go_on[@]}" "$scratch/here.mqsave" >"$scratch/here"
    "${@:2}" "${go_on[@]}" "$scratch/there é.mqsave" >"$scratch/there"
    has '"tick":600' <"$scratch/there"
    diff "$scratch/here" "$scratch/there"
    cmp "$scratch/here.mqsave" "$scratch/there é.mqsave"
}

# check_games PROGRAM...
check_games() {
    for game in "${games[@]}"; do
        check "$game: the replays give the same hashes" same_replays "$game" "$@"
        check "$game: a save goes there and back" same_saves "$game" "$@"
    done
}
