"""Finds and parses the files of one map: itself, then the tilesets and templates that it names."""

import posixpath
from collections.abc import Callable

from pentacade.sim.words import _
from pentacade.tiled.document import parse, role_of
from pentacade.tiled.limits import BYTES, FILES, Quota
from pentacade.tiled.node import DocumentNode, Location, shown_path
from pentacade.tiled.paths import endings, referenced_path

Read = Callable[[str], bytes]


class Sources:
    """The parsed files of one map. Each is read once, and counts against the quota."""

    def __init__(self, map_path: str, read: Read, quota: Quota) -> None:
        self._map_path = map_path
        self._read = read
        self._quota = quota
        self._documents: dict[str, DocumentNode] = {}

    @property
    def documents(self) -> list[DocumentNode]:
        return list({each.place.path: each for each in self._documents.values()}.values())

    def open_map(self) -> DocumentNode:
        place = Location(self._map_path)
        try:
            document = self._load(self._map_path)
        except OSError as error:
            raise place.refuse(
                _("the map cannot be read ({error})").format(error=_reason(error)),
                _("check its name, or save it there from Tiled with File > Save As"),
            ) from None
        if (role := role_of(document)) != "map":
            raise place.refuse(
                _("this is a {role}, not a map").format(role=_(role))
                if role
                else _("this is not a Tiled map"),
                _("choose a map, or make one in Tiled with File > New > New Map"),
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
                    _('"{candidate}" is not a Tiled {role}').format(
                        candidate=shown_path(candidate), role=_(role)
                    ),
                    _("save the {role} there from Tiled with File > Save As").format(role=_(role)),
                )
            self._documents[path] = document
            return document
        raise node.place.refuse(
            _('the {role} "{path}" is missing or unreadable ({error})').format(
                role=_(role), path=shown_path(path), error=reasons[0]
            ),
            _("put it beside the map, or open the map in Tiled and choose Locate File"),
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
    return (error.strerror or _("no such file")).lower()
