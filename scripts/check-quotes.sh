#!/usr/bin/env bash
# A block of the manual that follows a line <!-- path --> must be that file's text, or a run of its lines.
# Indentation does not count, so that lines from inside a function can stand at the margin.
set -euo pipefail
cd "$(dirname "$0")/.."

unindented() { sed 's/^ *//' "$@"; }

status=0
while IFS=: read -r page line marker; do
    file=${marker#<!-- }
    file=${file% -->}
    quote=$(awk -v after="$line" 'NR > after && /^```/ { if (open++) exit; next } open' "$page" | unindented)
    if [[ ! -f $file || -z $quote || $(unindented "$file") != *"$quote"* ]]; then
        echo "$page:$line: the block is not the text of $file" >&2
        status=1
    fi
done < <(git grep --untracked -nE '^<!-- [^ ]+ -->$' -- '*.md')
exit $status
