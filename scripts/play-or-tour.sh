#!/usr/bin/env bash
# Opens the playground. Where that cannot be, it says why, plays the recorded tour and saves a picture of it.
set -euo pipefail

(($# == 2)) || { echo "usage: $0 GAMBOL PICTURE" >&2 && exit 2; }
gambol=$1
picture=$2
tour=$(dirname "$0")/../levels/tour.csv

if "$gambol" play --check; then
    exec "$gambol" play
fi
echo "Playing the recorded tour instead."
"$gambol" run --input="$tour"
"$gambol" play --input="$tour" --tick=1050 --show=bar,controls,legend,timeline,path,arc --screenshot="$picture"
echo "Saved a picture of the tour as $picture"
