#!/usr/bin/env bash
# The Python package: its wheel, its types and tests, and an install from a git URL.
# GAMBOL_PYTHON may name a Python that has the packages below. Otherwise they come from conda-forge.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

python=${GAMBOL_PYTHON:-$work/python/bin/python}
if [[ -z ${GAMBOL_PYTHON:-} && ! -x $python ]]; then
    micromamba create --yes --quiet --prefix "$work/python" --channel conda-forge python=3.12 pip numpy=2 \
        gymnasium=1.2 distributed matplotlib-base pytest=9 mypy=1.20 scikit-build-core=1
fi

package=$PWD/bindings/python
outside=$(mktemp -d -p /tmp)
trap 'rm -rf "$outside"' EXIT
export CXX=${CXX:-c++}  # Or pip's build takes the name of the compiler that built Python, and misses the cache.
export PIP_NO_INDEX=1 PIP_DISABLE_PIP_VERSION_CHECK=1 OPENBLAS_NUM_THREADS=1

# Installs gambol in an environment of its own, and there runs a character on a real level.
install_and_run() {
    "$python" -m venv --system-site-packages --without-pip "$outside/$1"
    "$outside/$1/bin/python" -m pip install --quiet --no-build-isolation "$2"
    (cd "$outside" && "$1/bin/python" "$package/examples/quick_start.py" "$GAMBOL_LEVELS/$3") | tee "$outside/said"
    grep -q ' landed$' "$outside/said"
}

flake8 --max-line-length=110 bindings/python bindings/generate/python.py
"$python" -m pip wheel --quiet --no-build-isolation --no-deps --wheel-dir "$outside" .
wheel=$(echo "$outside"/gambol-*.whl)
install_and_run wheel "$wheel" dungeon.obj

# Only the wheel has the generated modules. The scripts are checked as a user's are, against the installed package.
"$python" -m zipfile --extract "$wheel" "$outside/source"
installed=$outside/wheel/bin/python
"$installed" -m mypy --strict --cache-dir="$work/mypy-python" "$outside/source/gambol"
"$installed" -m mypy --strict --cache-dir="$work/mypy-python" "$package/examples" "$package/bench" \
    bindings/generate/python.py
"$installed" -m pytest --quiet -p no:cacheprovider

# Too brief to time anything. It shows that the benchmarks work, and that Python plays the same workload as C++.
make --no-print-directory BUILD="$work/release" all
GAMBOL_PYTHON=$python bindings/bench.sh python "$work/release/gambol" --brief "$GAMBOL_LEVELS/nav_test.obj" |
    tee "$outside/said"
grep -qw counts=1 "$outside/said"

publish_repository
install_and_run git "git+$GAMBOL_URL@main" zdm2.glb
