#!/usr/bin/env bash
# Installs the missing packages for a purpose on Debian or Ubuntu. Elsewhere it names them.
set -euo pipefail

build=(g++ cmake ninja-build libhwy-dev libfmt-dev libfast-float-dev libtomlplusplus-dev libcsv-dev
    libtinygltf-dev nlohmann-json3-dev libdraco-dev libpugixml-dev zlib1g-dev libzstd-dev
    libcli11-dev libtbb-dev libstb-dev)
playground=(pkgconf libsdl2-dev libimgui-dev libepoxy-dev libgl1 libegl1 libgl1-mesa-dri fonts-dejavu-core)
test=("${build[@]}" "${playground[@]}" libgtest-dev libgmock-dev xvfb xdotool)

case "${1:-}" in
    build) wanted=("${build[@]}") ;;
    playground) wanted=("${playground[@]}") ;;
    test) wanted=("${test[@]}") ;;
    pictures) wanted=(pngquant) ;;
    bench) wanted=("${build[@]}" libbenchmark-dev python3) ;;
    fuzz) wanted=("${build[@]}" clang libclang-rt-dev) ;;
    ci) wanted=("${test[@]}" libbenchmark-dev make git ccache clang clang-format clang-tidy-22 shellcheck flake8 mypy
        python3-markdown-it chromium g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64) ;;
    *) echo "usage: $0 build|playground|test|pictures|bench|fuzz|ci" >&2 && exit 2 ;;
esac

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "gambol needs your system's equivalents of these Debian packages (see docs/building.md): ${wanted[*]}" >&2
    exit 0
fi

missing=()
for package in "${wanted[@]}"; do
    status=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) || true
    [[ $status == *installed && $status != *-installed ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "gambol needs more packages. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing ${missing[*]}"
# One unreachable source fails the update, though the packages may come from another.
"${as_root[@]}" apt-get update -qq || true
# Dear ImGui's backends are packaged as examples, which slim images leave out.
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    -o 'DPkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' "${missing[@]}"
