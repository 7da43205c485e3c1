#!/usr/bin/env bash
# The Jolt adapter: its tests, the hazard scenes through it, and its examples as another project builds them.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

jolt=$(scripts/find-jolt.sh "$work/release/jolt")
make --no-print-directory test BUILD="$work/release" CMAKE_OPTIONS="-DGAMBOL_JOLT=ON -DJolt_ROOT=$jolt" \
    CTEST_OPTIONS='--tests-regex ^jolt_'

outside=$(mktemp -d -p /tmp)
trap 'rm -rf "$outside"' EXIT
cp -r adapters/jolt/example "$outside/game"
install_release
install_from_repository "$outside/cloned"
for prefix in "$GAMBOL_PREFIX" "$outside/cloned"; do
    rm -rf "$outside/build"
    cmake -S "$outside/game" -B "$outside/build" --log-level=WARNING -DCMAKE_BUILD_TYPE=Distribution \
        -DCMAKE_PREFIX_PATH="$prefix" -DJolt_ROOT="$jolt"
    cmake --build "$outside/build" --parallel "$jobs"
    "$outside/build/crates"
    "$outside/build/level" "$GAMBOL_LEVELS/dungeon.obj"
done
