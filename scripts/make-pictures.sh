#!/usr/bin/env bash
# Remakes the manual's pictures, from ticks of the recorded tours.
set -euo pipefail

(($# == 2)) || { echo "usage: $0 GAMBOL FOLDER" >&2 && exit 2; }
gambol=$1
folder=$2
levels=$(dirname "$0")/../levels

picture() {
    local file=$folder/$1.png
    shift
    "$gambol" play --screenshot="$file" "$@"
    pngquant --speed 1 --force --ext .png "$file"
    echo "$file"
}

# A preset on its course, some ticks after the first or a later start of a state in its tour.
moment() {
    local name=$1 preset=$2 state=$3 turn=$4 later=$5
    shift 5
    local options=(--preset="$preset" --level="$preset" --input="$levels/${preset}_tour.csv") tick
    tick=$("$gambol" run "${options[@]}" --trace=- | awk -F, -v state="$state" -v turn="$turn" '
        NR == 1 { for (i = 1; i <= NF; ++i) column[$i] = i }
        $column["state"] == state && last != state && ++seen == turn { print $column["tick"] }
        { last = $column["state"] }')
    [[ -n $tick ]] || { echo "$0: the tour of $preset has no $state number $turn" >&2 && exit 1; }
    picture "$name" "${options[@]}" --tick=$((tick + later)) "$@"
}

mkdir -p "$folder"
tour=--input=$levels/tour.csv
picture playground "$tour" --tick=1050 --show=bar,controls,path
picture inspector "$tour" --tick=540 --show=bar,inspector,states,path,arc,contacts --set=forgiveness.coyote_time=0.15
picture timeline "$tour" --tick=212 --show=bar,inspector,timeline --try=jump.height=3.8
moment odyssey odyssey long_jump 1 11 --show=bar,controls,path --set=camera.distance=4.5
moment features odyssey swim 1 48 --show=none --size=1280x600 --set=camera.distance=8 --set=camera.pitch=30
moment arena arena run 1 0 --show=bar,controls --size=1280x600
moment galaxy galaxy launch 1 58 --show=fields --set=camera.distance=11
moment fields galaxy launch 5 30 --show=fields --size=1280x600 --set=camera.distance=9
picture moves --sheet --preset="$levels/../examples/abilities.toml" --size=1280x800
picture odyssey-moves --sheet --preset=odyssey --size=1500x1400
moment sm64 sm64 twirl 1 73 --show=bar,controls,vitals
moment gravity_rules sm64 long_jump 1 12 --show=bar,inspector,states,path --set=gravity_rules.cannon.pull=1.5
picture sm64_moves --sheet --preset=sm64 --size=2000x2000
picture objects --preset=sm64 --level="$(dirname "$0")/objects.toml" --show=none \
    --set=camera.distance=13 --set=camera.pitch=12 --set=camera.field_of_view=41 --set=camera.pivot_height=1
printf 'tick,move_x,crouch\n1,1,0\n160,0,1\n238,0,1\n' | picture sonic --preset=sonic3 --level=loops --at=36,0,0 --facing=90 --input=- \
    --tick=220 --ghosts=sonic1,sonic-cd,sonic-mania --set=camera.distance=26 --show=bar,ghosts,path
start=$levels/../examples/start
printf 'tick,move_z,crouch,jump,turn_x\n1,1,0,0,0\n147,1,1,0,0\n149,1,1,1,2\n179,1,0,1,0\n185,1,0,1,0\n' |
    picture island --preset="$start/mixed.toml" --level="$start/island.glb" --input=- --show=path --size=1280x600 \
        --set=camera.distance=12 --set=camera.pitch=14
picture momentum --preset=momentum --level=speedway --input="$levels/speedway_tour.csv" --tick=200 --show=bar,vitals
"$gambol" explore --preset=modern --level=sm64 --ticks=3000000 --map="$folder/explore.png" >/dev/null
pngquant --speed 1 --force --ext .png "$folder/explore.png"
