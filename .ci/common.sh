# shellcheck shell=bash
# The settings of every CI script. Sourcing it goes to the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

work=$PWD/build/ci
jobs=$(nproc)
export CI=true  # A test that lacks the real levels then fails, where it would skip.
export GAMBOL_LEVELS=${GAMBOL_LEVELS:-$(realpath -m ../shared/levels)}
export GAMBOL_PREFIX=$work/prefix GAMBOL_URL=file://$work/repository
export CMAKE_GENERATOR=Ninja CXXFLAGS=-Werror
# The clones that pip and npm make then compile nothing that has been compiled already.
export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$PWD TMPDIR=$work/tmp
unset DISPLAY WAYLAND_DISPLAY  # Or `make run` would wait at a window.
mkdir -p "$TMPDIR"

project_files() { git ls-files --cached --others --exclude-standard "$@"; }

# Installs the optimised build in GAMBOL_PREFIX.
install_release() {
    make --no-print-directory BUILD="$work/release" all
    rm -rf "$GAMBOL_PREFIX"
    cmake --install "$work/release" --prefix "$GAMBOL_PREFIX" >/dev/null
}

# Clones GAMBOL_URL, builds its libraries with these CMake options, and installs them in a folder.
install_from_repository() {
    local prefix=$1 clone=$TMPDIR/clone
    shift
    publish_repository
    rm -rf "$clone"
    git clone --quiet "$GAMBOL_URL" "$clone"
    # As deep as the optimised build, for the cache's sake.
    cmake -S "$clone" -B "$clone/build/ci/release" --log-level=WARNING -DGAMBOL_TOOL=OFF "$@"
    cmake --build "$clone/build/ci/release" --parallel "$jobs"
    cmake --install "$clone/build/ci/release" --prefix "$prefix" >/dev/null
}

# Makes GAMBOL_URL a repository of the files as they stand, committed or not.
publish_repository() {
    local repository=${GAMBOL_URL#file://}
    rm -rf "$repository"
    git init --quiet --initial-branch=main "$repository"
    git --git-dir="$repository/.git" --work-tree=. add --all
    git -C "$repository" -c user.name=ci -c user.email=ci@localhost commit --quiet --message=Sources
}
