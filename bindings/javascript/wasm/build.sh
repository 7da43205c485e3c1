#!/usr/bin/env bash
# Builds dist/gambol.wasm, in $GAMBOL_WASM_BUILD or else build/wasm. $GAMBOL_WASM names a ready one to take instead.
set -euo pipefail
cd "$(dirname "$0")/../../.."

dist=bindings/javascript/dist
folder=${GAMBOL_WASM_BUILD:-$PWD/build/wasm}

if [[ -z ${GAMBOL_WASM:-} ]]; then
    toolchain=$(scripts/find-emscripten.sh "$folder/toolchain")
    eval "$toolchain"
    emcmake cmake -S bindings/javascript/wasm -B "$folder" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
fi
mkdir -p $dist
cp "${GAMBOL_WASM:-$folder/gambol.wasm}" $dist/gambol.wasm
