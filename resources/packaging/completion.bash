# shellcheck shell=bash
# It offers what the program's own --help lists. Where nothing matches, the shell goes on to file names.
_standee() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 subcommands help choices=
    help=$("$program" --language en --help)
    subcommands=$(sed -n 's/^  standee \([a-z-][a-z-]*\).*/\1/p' <<<"$help")
    if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} != -* && $'\n'$subcommands$'\n' == *$'\n'${COMP_WORDS[1]}$'\n'* ]]; then
        help=$("$program" "${COMP_WORDS[1]}" --language en --help)
    fi
    if ((COMP_CWORD == 1)); then
        choices="$subcommands --help"
    elif [[ $word == -* ]]; then
        choices=$(sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' <<<"$help")
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        choices=$(sed -n "s/^  \(standee \)\?$previous .*One of \([^.]*\)\..*/\2/p" <<<"$help" | tr -d ,)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _standee standee
