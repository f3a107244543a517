# usage: fish complete.fish SHARE_FOLDER LINE. Prints what Tab would offer at the end of the line.
source $argv[1]/fish/vendor_completions.d/ledge.fish
complete --do-complete $argv[2]
