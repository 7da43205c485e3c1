#!/usr/bin/env bash
# The Unity package: its lint, its tests on .NET and on Mono, and its quick start from a tarball and from git.
# shellcheck source=.ci/common.sh
source "$(dirname "$0")/common.sh"

package=bindings/unity
out=$work/csharp
outside=$(mktemp -d -p /tmp)
trap 'rm -rf "$outside"' EXIT

# GAMBOL_CSHARP_TOOLS may name a conda prefix that has them. Debian's Mono lacks .NET Standard 2.1's spans.
find_tools() {
    tools=${GAMBOL_CSHARP_TOOLS:-$work/csharp-tools}
    [[ -x $tools/bin/mono ]] || micromamba create --quiet --yes --prefix "$tools" \
        --override-channels --channel conda-forge dotnet-sdk=8 mono=6.12
    export DOTNET_ROOT=$tools/lib/dotnet
    export PATH=$DOTNET_ROOT:$PATH DOTNET_CLI_HOME=$out/home DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1
    export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_TieredPGO=0
    export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true
    sdk=$DOTNET_ROOT/sdk/$(dotnet --version)
}

lint() {
    python3 bindings/generate/csharp.py --check
    dotnet format whitespace --folder "$package" --verify-no-changes
}

# In Unity 2021's language and API, with the analysers. MSBuild would take longer than the compiler does.
build_tests() {
    local analysers=$sdk/Sdks/Microsoft.NET.Sdk/analyzers sources
    mapfile -t sources < <(find "$package"/{Runtime,Samples~,Tests~} -name '*.cs')
    dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -noconfig -nostdlib -langversion:9 -unsafe -optimize \
        -warn:9999 -warnaserror -nowarn:CS1591,CA1016 -define:UNITY_2021_3_OR_NEWER -debug:embedded \
        -out:"$out/tests.dll" -doc:"$out/tests.xml" "${sources[@]}" \
        -reference:"$(echo "$DOTNET_ROOT"/packs/NETStandard.Library.Ref/2.1.*/ref/netstandard2.1/netstandard.dll)" \
        -analyzer:"$analysers"/Microsoft.CodeAnalysis.{,CSharp.}NetAnalyzers.dll \
        -analyzerconfig:{"$analysers"/build/config/analysislevel_8_recommended.globalconfig,"$PWD/$package"/.editorconfig}
    echo '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}' \
        >"$out/tests.runtimeconfig.json"
}

run_tests() (
    export LD_LIBRARY_PATH=${library%/*} GAMBOL_C_LAYOUTS=$out/layouts.txt GAMBOL_C_HASH
    local flags=(-std=c99 -Wall -Wextra -Werror -I"$GAMBOL_PREFIX/include")
    python3 "$package/Tests~/layouts.py" | cc "${flags[@]}" -x c - -o "$out/layouts"
    "$out/layouts" >"$GAMBOL_C_LAYOUTS"
    cc "${flags[@]}" "$package/Tests~/reference.c" "$library" -o "$out/reference"
    GAMBOL_C_HASH=$("$out/reference" "$GAMBOL_LEVELS/dungeon.obj")
    dotnet "$out/tests.dll"
    "$tools/bin/mono" "$out/tests.dll"
)

# In a copy of the package. It needs nothing from NuGet, so its only source is a folder.
quick_start() {
    local project=$1/DotNet~/QuickStart
    dotnet build "$project" --source "$outside" --disable-build-servers --verbosity quiet -warnaserror \
        -consoleLoggerParameters:NoSummary -property:RunAnalyzers=false
    dotnet "$project/bin/Debug/net8.0/QuickStart.dll" "$GAMBOL_LEVELS/zdm2.glb" | tee "$out/quick-start.txt"
    grep -q ': jumped$' "$out/quick-start.txt"
    grep -q ': landed$' "$out/quick-start.txt"
}

from_tarball() {
    tar -xzf "$(python3 "$package/Tools~/pack.py" --linux "$library" --into "$out")" -C "$outside"
    # Unity ignores an asset of a package that has no .meta file.
    while read -r asset; do
        [[ -f $asset.meta ]] || { echo "$asset has no .meta file" >&2 && return 1; }
    done < <(find "$outside/package" -mindepth 1 -name '*~' -prune -o -not -name '*.meta' -print)
    quick_start "$outside/package"
}

# Git holds no native library, so that comes from the installation.
from_git() {
    git clone --quiet "$GAMBOL_URL" "$outside/clone"
    LD_LIBRARY_PATH=${library%/*} quick_start "$outside/clone/$package"
}

rm -rf "$out"
mkdir -p "$out/home"
find_tools
lint
build_tests
install_release
publish_repository
library=$(find "$GAMBOL_PREFIX" -name libgambol_c.so)
run_tests
from_tarball
from_git
