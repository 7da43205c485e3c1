#!/usr/bin/env bash
# Other projects can install or fetch the library, and get the same bits whatever their compiler, flags and
# processor. Name builds to run only those: .ci/bits.sh arm64 windows
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

builds=(installed arm64 windows webassembly browser gcc_debug gcc_fast clang_debug clang_fast)
hosts=$work/hosts
hashes=$PWD/tests/bits/hashes.txt
fetch=-DGAMBOL_URL=$GAMBOL_URL
fast='-DCMAKE_CXX_FLAGS=-Ofast -march=native -flto'
# Debugging information changes no code, and takes time.
debug=(-DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-g0)
# Each build plays with its best instruction set. The tests try the others.
one_set=-DHWY_COMPILE_ONLY_STATIC

# Builds .ci/host in $folder, with these CMake options.
build_host() {
    rm -rf "$folder"
    cmake -S .ci/host -B "$folder" --log-level=WARNING "$@"
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}"
}

# Has this command play the recordings, against the stored hashes and the optimised build's snapshots.
check() { "$@" check "$snapshots" "$hashes"; }

build_installed() {
    install_release
    build_host -DCMAKE_PREFIX_PATH="$GAMBOL_PREFIX" "$fast"
    check "$folder/recordings"
    "$folder/load"
    "$GAMBOL_PREFIX/bin/gambol" play --screenshot="$hosts/installed.png"

    # A real mismatch is caught, and named.
    cmake --build "$folder" --target careless
    if check "$folder/careless" >"$folder/careless.txt"; then return 1; fi
    grep -E '^own_module, tick [0-9]+: character [0-9]+: (velocity|the memory of gust)$' "$folder/careless.txt"
}

build_arm64() {
    build_host "$fetch" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_CXX_FLAGS='-Werror -Wno-psabi -O2' \
        -DCMAKE_EXE_LINKER_FLAGS=-static
    check qemu-aarch64 "$folder/recordings"
}

# Unoptimised and with AVX2, where MinGW has its two traps: see gambol_same_bits.
build_windows() {
    build_host "$fetch" "${debug[@]}" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix \
        -DCMAKE_CXX_FLAGS='-Werror -march=haswell -maes' -DCMAKE_EXE_LINKER_FLAGS=-static
    export WINEPREFIX=$folder/wine WINEDEBUG=-all
    check wine "$folder/recordings.exe"
    wineserver --wait
    rm -rf "$WINEPREFIX"
}

# .ci/javascript.sh has usually built these.
build_package() {
    [[ -d node_modules ]] || npm ci --ignore-scripts
    GAMBOL_WASM_BUILD=$work/wasm npm run --silent build
}

# The very library that the npm package is linked from.
build_webassembly() {
    build_package
    mkdir -p "$folder"
    (
        eval "$(scripts/find-emscripten.sh "$work/wasm/toolchain")"
        em++ -std=c++20 -Oz -flto -msimd128 -fno-exceptions -fno-rtti -Wno-version-check -Iinclude tests/bits/rig/*.cpp \
            "$work/wasm/gambol/src/libgambol.a" -o "$folder/recordings.cjs" \
            -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME
    )
    check node "$folder/recordings.cjs"
}

build_browser() {
    build_package
    rm -rf "$folder"
    mkdir -p "$folder"
    npm pack --silent --ignore-scripts --pack-destination "$folder"
    tar --extract --file "$folder"/*.tgz --directory "$folder"
    node --test-reporter=spec tests/bits/browser/restore.js "$snapshots" "$folder/package"
}

build_fetched() {
    build_host "$fetch" "$@"
    check "$folder/recordings"
}

build_gcc_debug() { build_fetched -DCMAKE_CXX_COMPILER=g++ "${debug[@]}" -DCMAKE_CXX_FLAGS=$one_set; }
build_gcc_fast() { build_fetched -DCMAKE_CXX_COMPILER=g++ "$fast $one_set"; }
build_clang_debug() { build_fetched -DCMAKE_CXX_COMPILER=clang++ "${debug[@]}" -DCMAKE_CXX_FLAGS=$one_set; }
build_clang_fast() { build_fetched -DCMAKE_CXX_COMPILER=clang++ "$fast"; }

(($# > 0)) || set -- "${builds[@]}"
cmake -S . -B "$work/release" --log-level=WARNING -DGAMBOL_TESTS=ON
cmake --build "$work/release" --target recordings
snapshots=$(mktemp -d)
trap 'rm -rf "$snapshots"' EXIT
"$work/release/tests/bits/rig/recordings" write "$snapshots"
publish_repository

for build in "$@"; do
    [[ " ${builds[*]} " == *" $build "* ]] || { echo "no build '$build'; expected ${builds[*]}" >&2 && exit 2; }
    echo "-- $build, at $SECONDS s"
    folder=$hosts/$build
    "build_$build"
done
