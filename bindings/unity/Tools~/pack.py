"""Packs the Unity package as a tarball, with native libraries in Runtime/Plugins."""

from __future__ import annotations

import argparse
import json
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path, PurePosixPath

PACKAGE = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(PACKAGE.parent / "generate"))

from csharp import meta  # noqa: E402

# For each system: the file that P/Invoke looks for, and Unity's names for its player and its editor.
SYSTEMS = {"linux": ("libgambol_c.so", "Linux64", "Linux"), "windows": ("gambol_c.dll", "Win64", "Windows"),
           "macos": ("libgambol_c.dylib", "OSXUniversal", "OSX")}

# Without this Unity offers each library to every system, and finds that their names collide.
IMPORTER = """\
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: AnyCPU
        DefaultValueInitialized: true
        OS: {editor}
  - first:
      Standalone: {player}
    second:
      enabled: 1
      settings:
        CPU: AnyCPU
"""


def add_meta(root: Path, asset: PurePosixPath, importer: str = "") -> None:
    (root / f"{asset}.meta").write_text(meta(asset, (root / asset).is_dir()) + importer, encoding="utf-8")


def add_plugin(root: Path, system: str, library: Path) -> None:
    name, player, editor = SYSTEMS[system]
    folder = PurePosixPath("Runtime", "Plugins", system)
    (root / folder).mkdir(parents=True)
    shutil.copy(library, root / folder / name)
    add_meta(root, folder.parent)
    add_meta(root, folder)
    add_meta(root, folder / name, IMPORTER.format(player=player, editor=editor))


def pack(libraries: dict[str, Path], folder: Path) -> Path:
    manifest = json.loads((PACKAGE / "package.json").read_text(encoding="utf-8"))
    tarball = folder / f"{manifest['name']}-{manifest['version']}.tgz"
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "package")
        left_out = shutil.ignore_patterns("Tests~", "Tools~", "Plugins*", "bin", "obj", ".*")
        shutil.copytree(PACKAGE, root, ignore=left_out)
        shutil.copy(PACKAGE.parents[1] / "LICENSE", root / "LICENSE.md")
        add_meta(root, PurePosixPath("LICENSE.md"))
        for system, library in libraries.items():
            add_plugin(root, system, library)
        folder.mkdir(parents=True, exist_ok=True)
        with tarfile.open(tarball, "w:gz") as archive:
            archive.add(root, root.name)
    return tarball


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for system, (name, _, _) in SYSTEMS.items():
        parser.add_argument(f"--{system}", type=Path, metavar="FILE", help=f"the library, to go in as {name}")
    parser.add_argument("--into", type=Path, default=Path(), metavar="FOLDER", help="where the tarball goes")
    options = vars(parser.parse_args())
    libraries = {system: options[system] for system in SYSTEMS if options[system]}
    if not libraries:
        parser.error("name the library of at least one system")
    for system, library in libraries.items():
        if not library.is_file():
            parser.error(f"--{system}: {library} is not a file")
    print(pack(libraries, options["into"]))


if __name__ == "__main__":
    main()
