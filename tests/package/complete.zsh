# usage: zsh complete.zsh SHARE_FOLDER LINE. Prints what Tab would offer at the end of the line.
# Zsh completes only on a terminal, so this types into one, with Tab inserting every match.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1}/zsh/site-functions \$fpath); autoload compinit; compinit -u -D
zle -C all complete-word _generic; bindkey '^I' all
zstyle ':completion:all:*' completer _all_matches _complete; zstyle ':completion:all:*' insert true
finish() { print -rl -- \${(z)BUFFER} >offers; BUFFER=exit; zle accept-line }
zle -N finish; bindkey '^G' finish; print READY\$?"
zpty -r shell ignored '*READY0*'
zpty -w -n shell "$2"$'\t\C-g'
zpty -r shell >/dev/null
cat offers
