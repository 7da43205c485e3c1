#!/usr/bin/env bash
# Prints the shell commands that put Emscripten on the PATH: that under $EMSCRIPTEN_PREFIX, an installed one, or
# conda-forge's, which it installs into the given folder. Use it as: eval "$(scripts/find-emscripten.sh FOLDER)"
set -euo pipefail

folder=${1:?usage: $0 FOLDER}
[[ $folder == /* ]] || folder=$PWD/$folder

# conda-forge's Emscripten pins a Binaryen that is too old for it to optimise with, so a newer one stands beside it.
use() {
    printf 'export PATH=%q EMSCRIPTEN_PREFIX=%q BINARYEN_PREFIX=%q\n' "$1/bin:$PATH" "$1" "$2"
    if [[ -n $2 ]]; then printf 'export EM_BINARYEN_ROOT=%q\n' "$2"; fi
    exit 0
}

# Debian 12's Emscripten 3.1 lacks parts of C++20.
is_recent() { [[ $(em++ -dumpversion 2>/dev/null) =~ ^([0-9]+)\. ]] && ((BASH_REMATCH[1] >= 4)); }

if [[ -n ${EMSCRIPTEN_PREFIX:-} ]]; then use "$EMSCRIPTEN_PREFIX" "${BINARYEN_PREFIX:-}"; fi
if [[ -x $folder/binaryen/bin/wasm-opt ]]; then use "$folder/emscripten" "$folder/binaryen"; fi
if is_recent; then exit 0; fi

for installer in micromamba mamba conda; do
    if command -v $installer >/dev/null; then
        for package in emscripten=4.0.9 binaryen=121; do
            $installer create --quiet --yes --prefix "$folder/${package%=*}" --override-channels \
                --channel conda-forge $package >&2
        done
        use "$folder/emscripten" "$folder/binaryen"
    fi
done

echo "Emscripten 4 was not found. Put its em++ on the PATH, or install micromamba, which fetches it." >&2
exit 1
