# Completion for ringside-cli. Commands, options and settings come from the program's own help.

_ringside_cli_words() {
    local program=$1 command=$2 current=$3 before=$4 index game=()
    for ((index = 2; index < COMP_CWORD - 1; index++)); do
        case ${COMP_WORDS[index]} in --game | --format) game+=("${COMP_WORDS[@]:index:2}") ;; esac
    done
    if ((COMP_CWORD == 1)); then
        "$program" --help | sed -n 's/^  \([a-z-]*\) .*/\1/p'
    elif [[ $current == -* ]]; then
        "$program" "$command" --help | cut -c1-30 | grep -o -- '--[a-z-]*'
    elif [[ $before == --game || $before == --format || $before == --language ]]; then
        RINGSIDE_LANGUAGE='' "$program" "$command" --help | sed -n "s/^  $before NAME *\([^:.]*: \)\{0,1\}\([^.]*\).*/\2/p" | sed 's/,\| or / /g'
    elif [[ $before == --set ]]; then
        "$program" settings "${game[@]}" | sed -n 's/^  \([a-z-]*=\).*/\1/p'
    elif [[ $before == --cluster ]]; then
        echo slurm none
    elif [[ $command == export ]] && ((COMP_CWORD == 3)); then
        echo standings grades matches entrants files pairs moves ratings odds regrades history versions rules gradebook feedback site sources kit
    fi
}

_ringside_cli() {
    local words
    words=$(_ringside_cli_words "$1" "${COMP_WORDS[1]}" "$2" "$3" 2>/dev/null)
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
    if [[ ${COMPREPLY[0]:-} == *= ]]; then compopt -o nospace 2>/dev/null; fi
}

complete -o default -F _ringside_cli ringside-cli
