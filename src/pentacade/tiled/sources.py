"""Finds and parses the files of one map: itself, then the tilesets and templates that it names."""

import posixpath
import re
from collections.abc import Callable

from pentacade.tiled.document import parse, role_of
from pentacade.tiled.limits import BYTES, FILES, Quota
from pentacade.tiled.node import DocumentNode, Location, quoted, shown_path

Read = Callable[[str], bytes]

_PATH_LENGTH_LIMIT = 1024
_ENDING_PARTS = 4
_ABSOLUTE = re.compile(r"/|:/|[A-Za-z][A-Za-z0-9+.-]*:/")


def is_absolute(path: str) -> bool:
    """On any system: `/home`, `C:/Users`, `//server` and `file:///` all are."""
    return _ABSOLUTE.match(path) is not None


def referenced_path(node: DocumentNode, key: str) -> str:
    """The path under `key`, joined to the folder of the file that names it; "" if there is none."""
    reference = node.text(key).replace("\\", "/")
    if len(reference) > _PATH_LENGTH_LIMIT or "\0" in reference:
        raise node.place.refuse(f"{quoted(reference)} is not a usable file name")
    if not reference:
        return ""
    folder = "" if is_absolute(reference) else posixpath.dirname(node.place.path)
    return posixpath.normpath(posixpath.join(folder, reference))


def endings(path: str) -> list[str]:
    """The last few parts of a path, down to its file name: where it may be beside the map."""
    parts = [part for part in path.split("/") if part not in ("", "..") and ":" not in part]
    parts = parts[-_ENDING_PARTS:]
    return ["/".join(parts[first:]) for first in range(len(parts))]


class Sources:
    def __init__(self, map_path: str, read: Read, quota: Quota) -> None:
        self._map_path = map_path
        self._read = read
        self._quota = quota
        self._documents: dict[str, DocumentNode] = {}

    def open_map(self) -> DocumentNode:
        place = Location(self._map_path)
        try:
            document = self._load(self._map_path)
        except OSError as error:
            raise place.refuse(
                f"the map cannot be read ({_reason(error)})",
                "check its name, or save it there from Tiled with File > Save As",
            ) from None
        if (role := role_of(document)) != "map":
            raise place.refuse(
                f"this is a {role}, not a map" if role else "this is not a Tiled map",
                "choose a map, or make one in Tiled with File > New > New Map",
            )
        return document

    def follow(self, node: DocumentNode, key: str, role: str) -> DocumentNode:
        """The tileset or template that `node` names. One that has moved is sought by the map."""
        path = referenced_path(node, key)
        folder = posixpath.dirname(self._map_path)
        beside = [posixpath.normpath(posixpath.join(folder, end)) for end in endings(path)]
        reasons = []
        for candidate in dict.fromkeys([path, *beside]):
            try:
                document = self._load(candidate)
            except OSError as error:
                reasons.append(_reason(error))
                continue
            if role_of(document) != role:
                raise node.place.refuse(
                    f'"{shown_path(candidate)}" is not a Tiled {role}',
                    f"save the {role} there from Tiled with File > Save As",
                )
            self._documents[path] = document
            return document
        raise node.place.refuse(
            f'the {role} "{shown_path(path)}" is missing or unreadable ({reasons[0]})',
            "put it beside the map, or open the map in Tiled and choose Locate File",
        )

    def _load(self, path: str) -> DocumentNode:
        if path not in self._documents:
            content = self._read(path)
            document = parse(path, content, self._quota)
            self._quota.spend(FILES, 1, document.place)
            self._quota.spend(BYTES, len(content), document.place)
            self._documents[path] = document
        return self._documents[path]


def _reason(error: OSError) -> str:
    return (error.strerror or "no such file").lower()
