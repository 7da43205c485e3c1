#!/usr/bin/env bash
# Remakes the manual's pictures, from ticks of the recorded tour.
set -euo pipefail

(($# == 2)) || { echo "usage: $0 GAMBOL FOLDER" >&2 && exit 2; }
gambol=$1
folder=$2
tour=$(dirname "$0")/../levels/tour.csv

picture() {
    local file=$folder/$1.png
    shift
    "$gambol" play --input="$tour" --screenshot="$file" "$@"
    pngquant --speed 1 --force --ext .png "$file"
    echo "$file"
}

mkdir -p "$folder"
picture playground --tick=1050 --show=bar,controls,path
picture inspector --tick=540 --show=bar,inspector,states,path,arc,contacts --set=forgiveness.coyote_time=0.15
picture timeline --tick=212 --show=bar,inspector,timeline --try=jump.height=3.8
