#!/usr/bin/env bash
# Builds the targets under libFuzzer and the sanitizers, and runs each for a time. A later run goes on from the last.
# usage: run.sh BUILD [SECONDS [TARGET...]]
set -euo pipefail
(($# > 0)) || { echo "usage: $0 BUILD [SECONDS [TARGET...]]" >&2 && exit 2; }
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$1 seconds=${2:-60}
targets=("${@:3}")

CXX=${CXX:-clang++} cmake -S "$root/tests/fuzz/libfuzzer" -B "$build" --log-level=WARNING
cmake --build "$build" --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}"
((${#targets[@]} > 0)) || mapfile -t targets < <(env -u GAMBOL_FUZZ "$build/gambol_fuzz")

# The keys and names that the readers know.
cat "$root"/src/{io,properties}/*.cpp | grep -oE '"[A-Za-z0-9_/^.]{2,40}"' | sort -u >"$build/words.txt"

export UBSAN_OPTIONS=${UBSAN_OPTIONS:-halt_on_error=1:print_stacktrace=1}
for target in "${targets[@]}"; do
    corpus=$build/corpus/$target
    mkdir -p "$corpus" "$build/faults"
    [[ ! -d ${GAMBOL_LEVELS:-}/formats ]] || find "$GAMBOL_LEVELS/formats" -name "*.$target" -exec cp -f -t "$corpus" {} +
    echo "== $target"
    GAMBOL_FUZZ=$target GAMBOL_FUZZ_SEEDS=$corpus "$build/gambol_fuzz" "$corpus" -dict="$build/words.txt" \
        -max_total_time="$seconds" -timeout=25 -rss_limit_mb=3072 -malloc_limit_mb=1536 -max_len=100000 \
        -artifact_prefix="$build/faults/$target-" -verbosity=0 -print_funcs=0 -print_final_stats=1
done
