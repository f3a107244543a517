#!/usr/bin/env bash
# usage: bash complete.bash SHARE_FOLDER LINE. Prints what Tab would offer at the end of the line.
# shellcheck disable=SC1091
source "$1/bash-completion/completions/ledge"
read -ra COMP_WORDS <<<"${2//=/ = }"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_ledge ledge "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
printf '%s\n' "${COMPREPLY[@]}"
