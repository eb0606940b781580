#!/bin/sh
# One round from start to finish, a command at a time, in a session that is thrown away.
set -e

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
export WORDLE_SESSION="$folder/session.json"

wordle import-words --builtin
wordle register Ada "Mary Ann"
wordle start --word apple

wordle guess Ada maple
wordle guess Ada apple

# A refusal exits 1 and costs no attempt, so a script can catch it and carry on.
wordle guess "Mary Ann" aplle || echo "Mary Ann tries again"
wordle guess "Mary Ann" apple

wordle end
wordle scorecard all-time
