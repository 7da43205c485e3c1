#!/usr/bin/env bash
# Prints the speed table, from a gambol built with Jolt. Every case runs once a round, so that a slow spell
# of the machine spoils no single case. Further arguments go to each run.
set -euo pipefail

tool=${1:?usage: [ROUNDS=3] [GAMBOL_LEVELS=FOLDER] $0 GAMBOL [OPTION...]}
shift
options=("$@")
rounds=${ROUNDS:-3}

levels=()
for name in nav_test dungeon undulating; do
    if [[ -f ${GAMBOL_LEVELS:-}/$name.obj ]]; then
        levels+=("$GAMBOL_LEVELS/$name.obj")
    else
        echo "Leaving out $name.obj: set GAMBOL_LEVELS to a folder that holds it." >&2
    fi
done
levels+=(terrain)

run() {
    local case=$1 level=$2 figures
    shift 2
    figures=$("$tool" bench --level="$level" "$@" "${options[@]}")
    echo "case=$case level=$(basename "$level" .obj) $figures"
}

for ((round = 1; round <= rounds; round++)); do
    for level in "${levels[@]}"; do
        echo "Round $round of $rounds: $(basename "$level")" >&2
        run many "$level" --preset=plain --mode=many --peer=jolt --tails=1 --camera
        run solo "$level" --preset=plain --mode=solo --peer=jolt
        run through_c "$level" --preset=plain --mode=many --through=c
        run through_jolt "$level" --preset=plain --mode=many --through=jolt --peer=jolt
        run crowd "$level" --preset=plain --mode=crowd --peer=jolt
        run modern "$level" --preset=modern --mode=many --peer=jolt
        run odyssey "$level" --preset=odyssey --mode=many --peer=jolt
        run galaxy "$level" --preset=galaxy --mode=many --peer=jolt
        run sm64 "$level" --preset=sm64 --mode=many --peer=jolt
        run momentum "$level" --preset=momentum --mode=many --peer=jolt
        run one_thread "$level" --preset=plain --mode=many --characters=10000
        run two_threads "$level" --preset=plain --mode=many --characters=10000 --threads=2
    done
    run side_on_course loops --preset=sonic3
    run momentum_course speedway --preset=momentum
    run sm64_coins terrain --preset=sm64 --objects=100000
    run modern_coins terrain --preset=modern --objects=100000
done | awk -f "$(dirname "$0")/table.awk"
