#!/usr/bin/env bash
# The three.js page: its lint, types, build and size, and its tests in headless Chromium.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

# In a whole run, earlier steps have made all three.
[[ -d node_modules ]] || npm ci --ignore-scripts
[[ -f bindings/javascript/dist/gambol.wasm ]] || GAMBOL_WASM_BUILD=$work/wasm npm run build
export GAMBOL_TOOL=${GAMBOL_TOOL:-$work/release/gambol}
[[ -x $GAMBOL_TOOL ]] || make --no-print-directory BUILD="$work/release" all

npx eslint --max-warnings=0 apps/web
npx prettier --check --log-level=warn apps/web
npx tsc --project apps/web
npm run --silent web:build
npm run --silent web:test
node apps/web/scripts/check-size.js
