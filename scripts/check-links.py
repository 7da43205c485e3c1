#!/usr/bin/python3
"""Every relative link and picture in the project's Markdown must lead to a file of the project's, and to a
heading there if it names one."""

import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token


def project_files() -> set[Path]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, text=True).split("\0")
    return {Path(name) for name in names if os.path.isfile(name)}


def anchors_of(page: list[Token]) -> Iterator[str]:
    """As GitHub makes them. A heading that comes again is numbered."""
    seen: Counter[str] = Counter()
    for opening, heading in zip(page, page[1:]):
        if opening.type == "heading_open":
            words = "".join(part.content for part in heading.children or [])
            anchor = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1


def links_of(page: list[Token]) -> Iterator[tuple[int, str]]:
    """Each with the line on which its paragraph or row begins."""
    line = 1
    for block in page:
        line = block.map[0] + 1 if block.map else line
        for part in block.children or []:
            if part.type in ("link_open", "image"):
                yield line, str(part.attrs.get("href", part.attrs.get("src")))


def faults() -> Iterator[str]:
    files = project_files()
    places = files | {folder for file in files for folder in file.parents}
    parser = MarkdownIt().enable("table")
    pages = {file: parser.parse(file.read_text("utf-8")) for file in sorted(files) if file.suffix == ".md"}
    for file, page in pages.items():
        for line, link in links_of(page):
            url = urlsplit(link)
            if url.scheme or url.netloc:
                continue
            target = Path(os.path.normpath(file.parent / unquote(url.path))) if url.path else file
            if target not in places:
                yield f"{file}:{line}: {link}: the project has no {target}"
            elif url.fragment and target in pages and unquote(url.fragment) not in anchors_of(pages[target]):
                yield f"{file}:{line}: {link}: {target} has no such heading"


if __name__ == "__main__":
    os.chdir(Path(__file__).resolve().parent.parent)
    sys.exit("\n".join(faults()) or 0)
