#!/usr/bin/env bash
# Times gambol through one language, and prints lines of key=value for docs/performance.md. It first builds what it
# needs, beside TOOL. If the language's tools are missing, it says which and exits with 3.
#
#     bindings/bench.sh c|python|javascript TOOL [--brief] [LEVEL...]
#
# TOOL is the gambol command, in its CMake folder. The `wander` workload is played on each LEVEL. --brief times nothing
# well, and only shows that all of it works.
set -euo pipefail

if (($# < 2)) || [[ ! $1 =~ ^(c|python|javascript)$ || ! -x $2 ]]; then
    echo "usage: $0 c|python|javascript TOOL [--brief] [LEVEL...]" >&2 && exit 2
fi
language=$1 tool=$(realpath "$2")
shift 2
brief=false seconds=0.1
if [[ ${1:-} == --brief ]]; then brief=true seconds=0.001 && shift; fi
levels=("$@")

root=$(realpath "$(dirname "$0")/..")
build=$(dirname "$tool")
folder=$build/bench_$language
mkdir -p "$folder"

missing() { echo "$1" >&2 && exit 3; }
build_library() { cmake --build "$build" --target gambol_c >&2; }

bench_c() {
    build_library
    "${CC:-cc}" -std=c99 -O2 -I"$root/include" "$root/bindings/c/bench/features.c" -o "$folder/features" \
        -L"$build/bindings/c" -Wl,-rpath,"$build/bindings/c" -lgambol_c -lm
    "$folder/features" $seconds
}

# The package is put together here as its wheel is, round the library that TOOL was built with.
bench_python() {
    local python=${GAMBOL_PYTHON:-python3} characters=1000 level
    "$python" -c 'import sys, numpy, gymnasium; assert sys.version_info >= (3, 11) and numpy.__version__ >= "2"' ||
        missing "it needs Python 3.11 with NumPy 2 and Gymnasium; GAMBOL_PYTHON may name one"
    build_library
    rm -rf "$folder/gambol"
    cp -r "$root/bindings/python/gambol" "$folder"
    "$python" -B "$root/bindings/generate/python.py" "$folder/gambol"
    ln -s "$build"/bindings/c/libgambol_c.* "$folder/gambol"
    "$python" -m compileall -q "$folder/gambol"

    export PYTHONPATH=$folder PYTHONDONTWRITEBYTECODE=1 OPENBLAS_NUM_THREADS=1
    "$python" "$root/bindings/python/bench/features.py" --seconds=$seconds
    if $brief; then characters=200; fi
    for level in "${levels[@]}"; do
        "$python" "$root/bindings/python/bench/wander.py" --tool="$tool" --level="$level" --rounds=1 \
            --characters=$characters
    done
}

build_package() (
    cd "$root"
    export GAMBOL_WASM_BUILD=${GAMBOL_WASM_BUILD:-$folder}
    command -v npm || missing "it needs Node 20 and npm"
    [[ -n ${GAMBOL_WASM:-} ]] || scripts/find-emscripten.sh "$GAMBOL_WASM_BUILD/toolchain" >/dev/null ||
        missing "it needs Emscripten 4, or micromamba to fetch that with"
    [[ -d node_modules ]] || npm ci --ignore-scripts
    npm run --silent build
)

bench_javascript() {
    local options=(--characters=200) meshes=() level
    if $brief; then options=(--characters=40 --warm-up=0); fi
    build_package >&2
    node "$root/bindings/javascript/bench/features.js" --seconds=$seconds
    # Jolt's package cannot hold `terrain`.
    for level in "${levels[@]}"; do [[ $level == terrain ]] || meshes+=("$level"); done
    ((${#meshes[@]} == 0)) ||
        node "$root/bindings/javascript/bench/bench.js" --gambol="$tool" --rounds=1 "${options[@]}" "${meshes[@]}"
}

"bench_$language"
