"""The paths by which Tiled's files name each other: resolving them, and making them relative."""

import html
import json
import posixpath
import re
from collections.abc import Callable
from contextlib import suppress

from pentacade.sim.words import _
from pentacade.tiled.node import DocumentNode, quoted

_PATH_LENGTH_LIMIT = 1024
_ENDING_PARTS = 4
_ABSOLUTE = re.compile(r"/|:/|[A-Za-z][A-Za-z0-9+.-]*:/")
_IN_JSON = re.compile(r'("(?:source|template|image|target)"\s*+:\s*+)("(?:[^"\\]++|\\.)*+")')
_IN_XML = re.compile(r"""(\s(?:source|template|target)\s*+=\s*+)("[^"<]*+"|'[^'<]*+')""")
_ANY_IN_JSON = re.compile(r'"(?:source|template|image|value)"\s*+:\s*+("(?:[^"\\]++|\\.)*+")')
_ANY_IN_XML = re.compile(r"""\s(?:source|template|value)\s*+=\s*+("[^"<]*+"|'[^'<]*+')""")


def is_absolute(path: str) -> bool:
    """Whether a path is absolute on any system, like `/home`, `C:/`, `//server` or `file:///`."""
    return _ABSOLUTE.match(path) is not None


def referenced_path(node: DocumentNode, key: str) -> str:
    """The path under `key`, joined to the folder of the file that names it; "" if there is none."""
    reference = node.text(key).replace("\\", "/")
    if len(reference) > _PATH_LENGTH_LIMIT or "\0" in reference:
        raise node.place.refuse(
            _("{reference} is not a usable file name").format(reference=quoted(reference))
        )
    if not reference:
        return ""
    folder = "" if is_absolute(reference) else posixpath.dirname(node.place.path)
    return posixpath.normpath(posixpath.join(folder, reference))


def endings(path: str) -> list[str]:
    """The last few parts of a path, down to its file name: where it may be beside the map."""
    parts = [part for part in path.split("/") if part not in ("", "..") and ":" not in part]
    parts = parts[-_ENDING_PARTS:]
    return ["/".join(parts[first:]) for first in range(len(parts))]


def paths_named_in(text: str) -> list[str]:
    """Whatever may be a path in a file's text, which need not parse. A property may hold one."""
    is_xml, paths = text.lstrip().startswith("<"), []
    for literal in (_ANY_IN_XML if is_xml else _ANY_IN_JSON).findall(text):
        with suppress(ValueError):
            paths.append(_path_in(literal, is_xml))
    return [
        path for path in dict.fromkeys(paths) if "." in path and len(path) <= _PATH_LENGTH_LIMIT
    ]


def without_absolute_paths(text: str, shorten: Callable[[str], str]) -> str:
    """A file's text with each absolute path shortened, and every other character left alone.

    `text` must already have parsed. `shorten` is given normalised POSIX paths.
    """
    is_xml = text.lstrip().startswith("<")

    def replace(match: re.Match[str]) -> str:
        lead, literal = match.groups()
        path = _path_in(literal, is_xml)
        if not is_absolute(path):
            return match[0]
        short = shorten(posixpath.normpath(path))
        return lead + (f'"{html.escape(short)}"' if is_xml else json.dumps(short))

    return (_IN_XML if is_xml else _IN_JSON).sub(replace, text)


def _path_in(literal: str, is_xml: bool) -> str:
    """The path, with forward slashes, that a quoted value of XML or JSON holds."""
    written: str = html.unescape(literal[1:-1]) if is_xml else json.loads(literal)
    return written.replace("\\", "/")
