# Bash completion for marquee and marquee-editor.
# shellcheck shell=bash

_marquee_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "${COMP_WORDS[COMP_CWORD]}")
}

_marquee() {
    local games='flap wave atoms cloudvana birds'
    local options='--help --version --data --home'
    local window='--fullscreen --size --profile --mute'
    COMPREPLY=()

    # With nothing offered, readline completes a file's name.
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --data | --home)
        _marquee_offer -d
        return
        ;;
    --level | --input | --load | --save | --record | --screenshot | --qr) return ;;
    --seed | --set | --ticks | --size | --site | --git | --profile | --skill) return ;;
    esac

    case ${COMP_WORDS[1]} in
    sim)
        options+=' --level --seed --set --input --bot --ticks --trace --load --save --record'
        options+=' --screenshot --size --no-events --skill --cautious'
        ;;
    check) options+=' --solve' ;;
    verify) options+=' --no-events --fair' ;;
    share) options+=' --site --qr --challenge' ;;
    new) options+=' --git' ;;
    list | diff | export | import) ;;
    *) options+=" $window" ;;
    esac
    [[ " $games " == *" ${COMP_WORDS[1]} "* ]] && options+=' --level --seed'

    if [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
        _marquee_offer -W "$options"
    elif [[ $1 != *editor ]] && ((COMP_CWORD == 1)); then
        _marquee_offer -W "$games list check sim verify share export import seal diff new"
    elif [[ ${COMP_WORDS[1]} == sim ]] && ((COMP_CWORD == 2)); then
        _marquee_offer -W "$games"
    fi
}

complete -o default -o filenames -F _marquee marquee marquee-editor
