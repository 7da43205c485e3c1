#!/usr/bin/env bash
# The npm package: built, linted, typed and tested, and then installed and played outside the checkout.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# Relative, so that npm's clone of GAMBOL_URL builds in the same place within itself, and ccache has it all.
export GAMBOL_WASM_BUILD=build/ci/wasm
export npm_config_cache=$work/npm npm_config_audit=false npm_config_fund=false npm_config_prefer_offline=true
# The clone takes this toolchain too. Its own Node stays off the PATH.
toolchain=$(scripts/find-emscripten.sh "$work/wasm/toolchain")
own_path=$PATH
eval "$toolchain"
PATH=$own_path

examples=$PWD/bindings/javascript/examples
outside=$(mktemp -d -p /tmp)
trap 'rm -rf "$outside"' EXIT

locked() { for name in "$@"; do echo "$name@$(node -p "require('./node_modules/$name/package.json').version")"; done; }

# Makes a project of this name with these packages, and runs the quick start in it.
install_and_run() (
    mkdir "$outside/$1"
    cd "$outside/$1"
    shift
    echo '{"type": "module", "private": true}' >package.json
    npm install "$@"
    cp "$examples/quick_start.js" .
    node quick_start.js "$GAMBOL_LEVELS/dungeon.obj" 8 9.998 -20.5 | tee said.txt
    grep -qw jumped said.txt
    grep -qw landed said.txt
    grep -q 'grounded: true' said.txt
)

npm ci --ignore-scripts
npm run --silent build
npm run --silent lint
npm run --silent types
mypy --strict --cache-dir="$work/mypy" bindings/generate/typescript.py
npm test

# Too brief to time anything. It shows that the benchmarks work, and that all the controllers do the same.
[[ -x $work/release/gambol ]] || make --no-print-directory BUILD="$work/release" all
bindings/bench.sh javascript "$work/release/gambol" --brief "$GAMBOL_LEVELS/dungeon.obj" | tee "$work/javascript-bench.txt"
[[ $(grep -cw counts=1 "$work/javascript-bench.txt") == 5 ]]

mapfile -t tools < <(locked three @types/three typescript vite playwright-core)
package=$(npm pack --silent --ignore-scripts --pack-destination "$outside")
install_and_run packed "$outside/$package" "${tools[@]}"
cp -r "$examples/vite" bindings/javascript/tests/play_with_vite.js "$outside/packed"
install -D "$GAMBOL_LEVELS/dungeon.obj" "$outside/packed/vite/public/level.obj"
(
    cd "$outside/packed"
    npx tsc --strict --checkJs --noEmit --module nodenext --lib es2022,dom vite/main.js
    CHROMIUM=${CHROMIUM:-$(command -v chromium)} node play_with_vite.js vite 8,10.5,-20.5
)

publish_repository
install_and_run cloned "git+$GAMBOL_URL" "${tools[0]}" "$(locked @dimforge/rapier3d-compat)"
cp bindings/javascript/tests/rapier/level.js "$outside/cloned"
node "$outside/cloned/level.js" "$GAMBOL_LEVELS/dungeon.obj"
diff "$outside"/{packed,cloned}/said.txt
