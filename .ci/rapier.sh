#!/usr/bin/env bash
# The Rapier adapter: the hazard scenes through it, and a game outside the checkout with each of Rapier's packages.
# .ci/javascript.sh runs its other tests, and plays the same level from GAMBOL_URL.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

export npm_config_cache=$work/npm npm_config_audit=false npm_config_fund=false npm_config_prefer_offline=true
outside=$(mktemp -d -p /tmp)
trap 'rm -rf "$outside"' EXIT

# .ci/javascript.sh has usually built these.
[[ -d node_modules ]] || npm ci --ignore-scripts
GAMBOL_WASM_BUILD=build/ci/wasm npm run --silent build

version_of() { node -p "JSON.parse(fs.readFileSync('node_modules/$1/package.json')).version"; }
rapier=$(version_of @dimforge/rapier3d-compat)
packages=("@dimforge/rapier3d@$rapier" "@dimforge/rapier3d-compat@$rapier" "three@$(version_of three)")
package=$(npm pack --silent --ignore-scripts --pack-destination "$outside")
cp bindings/javascript/{examples/crates.js,tests/rapier/level.js} "$outside"
(
    tools=$PWD/node_modules/.bin
    cd "$outside"
    echo '{"type": "module", "private": true}' >package.json
    npm install "./$package" "${packages[@]}"
    node crates.js | tee compat.txt
    node level.js "$GAMBOL_LEVELS/dungeon.obj"

    # The other package has no init(), and needs a bundler.
    npm uninstall @dimforge/rapier3d-compat
    sed 's/rapier3d-compat/rapier3d/; s/Rapier.init(), //' crates.js >plain.js
    "$tools/tsc" --strict --checkJs --noEmit --skipLibCheck --module preserve --target es2022 plain.js
    echo "export default { build: { ssrEmitAssets: true }, ssr: { noExternal: [/rapier3d/] } };" >vite.config.js
    "$tools/vite" build --ssr plain.js --logLevel warn
    node dist/plain.js | diff compat.txt -
)

cmake -S . -B "$work/release" --log-level=WARNING -DGAMBOL_TESTS=ON
cmake --build "$work/release" --target rapier_hazards --parallel "$jobs"
seq 0 $((jobs - 1)) | GTEST_TOTAL_SHARDS=$jobs xargs -P "$jobs" -I SHARD_NUMBER \
    env GTEST_SHARD_INDEX=SHARD_NUMBER "$work/release/tests/rapier/rapier_hazards" --gtest_brief=1
