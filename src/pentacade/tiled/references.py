"""Rewrites the absolute paths in a Tiled file's text, and leaves every other character alone."""

import html
import json
import posixpath
import re
from collections.abc import Callable

from pentacade.tiled.sources import is_absolute

_IN_JSON = re.compile(r'("(?:source|template|image|target)"\s*+:\s*+)("(?:[^"\\]++|\\.)*+")')
_IN_XML = re.compile(r"""(\s(?:source|template|target)\s*+=\s*+)("[^"<]*+"|'[^'<]*+')""")


def without_absolute_paths(text: str, shorten: Callable[[str], str]) -> str:
    """`text` has been parsed, so it is sound. `shorten` is given normalised POSIX paths."""
    is_xml = text.lstrip().startswith("<")

    def replace(match: re.Match[str]) -> str:
        lead, literal = match.groups()
        written = html.unescape(literal[1:-1]) if is_xml else json.loads(literal)
        path = written.replace("\\", "/")
        if not is_absolute(path):
            return match[0]
        short = shorten(posixpath.normpath(path))
        return lead + (f'"{html.escape(short)}"' if is_xml else json.dumps(short))

    return (_IN_XML if is_xml else _IN_JSON).sub(replace, text)
