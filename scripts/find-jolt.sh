#!/usr/bin/env bash
# Prints the prefix that holds Jolt Physics: $Jolt_ROOT, an installed one, or the given folder, into which
# it then installs conda-forge's build.
set -euo pipefail

folder=${1:?usage: $0 FOLDER}
IFS=: read -ra cmake_prefixes <<<"${CMAKE_PREFIX_PATH:-}"

for prefix in "${Jolt_ROOT:-}" "$folder" "${cmake_prefixes[@]}" "${CONDA_PREFIX:-}" /usr/local /usr; do
    if [[ -n $prefix && -f $prefix/include/Jolt/Jolt.h ]]; then
        echo "$prefix"
        exit 0
    fi
done

for installer in micromamba mamba conda; do
    if command -v $installer >/dev/null; then
        $installer create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
            jolt-physics=5.5 >&2
        echo "$folder"
        exit 0
    fi
done

echo "Jolt Physics was not found. Install micromamba, which fetches it, or set Jolt_ROOT to Jolt 5.5's prefix." >&2
exit 1
