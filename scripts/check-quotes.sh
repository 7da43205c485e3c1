#!/usr/bin/env bash
# A block of the manual that follows a line <!-- path --> must be that file's text, or a run of its lines.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
while IFS=: read -r page line marker; do
    file=${marker#<!-- }
    file=${file% -->}
    quote=$(awk -v after="$line" 'NR > after && /^```/ { if (open++) exit; next } open' "$page")
    if [[ ! -f $file || -z $quote || $(<"$file") != *"$quote"* ]]; then
        echo "$page:$line: the block is not the text of $file" >&2
        status=1
    fi
done < <(git grep --untracked -nE '^<!-- [^ ]+ -->$' -- '*.md')
exit $status
