#!/usr/bin/env bash
# A C program outside the checkout can take gambol by CMake, by pkg-config and from git, and play a real level.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

[[ -f $GAMBOL_PREFIX/include/gambol/gambol.h ]] || install_release
[[ -d ${GAMBOL_URL#file://} ]] || publish_repository
outside=$(mktemp -d -p /tmp)
trap 'rm -rf "$outside"' EXIT
cp -r examples/c "$outside/game"
export CFLAGS='-std=c99 -Wall -Wextra -Wpedantic -Wconversion -Werror'

# Every build must jump, land, and say just what the first one did.
play() {
    "$@" "$GAMBOL_LEVELS/dungeon.obj" >"$outside/said.txt"
    grep -q '^30: jumped$' "$outside/said.txt"
    grep -q ': landed$' "$outside/said.txt"
    [[ -f $outside/first.txt ]] || cp "$outside/said.txt" "$outside/first.txt"
    diff "$outside/first.txt" "$outside/said.txt"
    tail -n 1 "$outside/said.txt"
}

clang-format --dry-run --Werror include/gambol/gambol.h examples/c/*.c
clang-tidy-22 --quiet examples/c/*.c -- -std=c99 -Iinclude

echo "By find_package, from a prefix that has been moved"
cp -a "$GAMBOL_PREFIX" "$outside/prefix"
cmake -S "$outside/game" -B "$outside/found" --log-level=WARNING -DCMAKE_PREFIX_PATH="$outside/prefix"
cmake --build "$outside/found"
play "$outside/found/quick_start"
"$outside/found/glider" | grep -x 'sinks at 1.50 m/s'
"$outside/found/conventions"

echo "By pkg-config"
PKG_CONFIG_PATH=$(dirname "$(find "$outside/prefix" -name gambol.pc)")
export PKG_CONFIG_PATH
libraries=$(pkg-config --variable=libdir gambol)
read -ra flags <<<"$CFLAGS $(pkg-config --cflags --libs gambol)"
cc "$outside/game/quick_start.c" "${flags[@]}" -o "$outside/plain"
play env LD_LIBRARY_PATH="$libraries" "$outside/plain"
readelf --dynamic "$outside/plain" | grep -E 'NEEDED.*libgambol_c\.so\.[0-9]+\.[0-9]+\]'

echo "The header's parser, and careless calls"
python3 tests/c/header_test.py "$libraries/libgambol_c.so"

echo "The benchmark, too briefly to time anything"
cc "${flags[@]}" -fsyntax-only bindings/c/bench/features.c
bindings/bench.sh c "$work/release/gambol" --brief | tail -n 1

echo "By FetchContent, without gambol::io and then with it"
# A build folder that lies in the clone as CI's own lie in the checkout finds the core in the compiler's cache.
git clone --quiet "$GAMBOL_URL" "$outside/clone"
fetched=$outside/clone/build/ci/fetched
build_fetched() {
    cmake -S "$outside/game" -B "$fetched" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DGAMBOL_URL="$GAMBOL_URL" -DFETCHCONTENT_SOURCE_DIR_GAMBOL="$outside/clone" "$@"
    CCACHE_BASEDIR=$outside/clone cmake --build "$fetched" --parallel "$jobs" | tail -n 20
}
build_fetched -DGAMBOL_IO=OFF
if ldd "$fetched/quick_start" | grep draco; then exit 1; fi
said=$("$fetched/quick_start" 2>&1) || true
grep 'gambol_load_level: this library reads no files' <<<"$said"
build_fetched -DGAMBOL_IO=ON
play "$fetched/quick_start"
