"""A level's map, read as a draft and written back."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from pentacade.games.bread.editor.draft import MAX_SIZE, MIN_SIZE, Layers, LevelDraft, Tiling
from pentacade.games.bread.editor.sheets import Sheet, Sheets, content_of_tileset
from pentacade.games.bread.editor.things import STRETCHING, default_of, members_of
from pentacade.games.bread.level import WORLDS
from pentacade.games.bread.map_machines import columns_under, stated_by
from pentacade.games.bread.map_objects import Placed, read_things
from pentacade.games.bread.reading.version_2 import Reading, as_version_2
from pentacade.games.bread.rules.layout import Sort
from pentacade.shell.game.schema import LevelSchema, Member, OneOf
from pentacade.shell.links.tilesets import our_tileset
from pentacade.shell.workshop.editor.document import MapDocument
from pentacade.shell.workshop.editor.draft import Size, Thing
from pentacade.shell.workshop.editor.tiled_json import (
    Json,
    add_layer,
    encoded_cells,
    is_shaped,
    layers_in,
    objects_in,
    set_property,
    shift,
)
from pentacade.sim.platformer.grid import FLOOR, SOLID
from pentacade.sim.setup import MapFiles
from pentacade.tiled.files import open_map
from pentacade.tiled.meaning import number, says, sentence, word
from pentacade.tiled.model import GID_MASK, MapObject, TileLayer, Value

_FOOTINGS = ("solid", SOLID), ("floor", FLOOR)
_MAX_SETTING = 100
_FITTED = {"tilerendersize": "grid"}
"""Makes Tiled and the game draw our tiles at the size of a map's own."""


class LevelDocument(MapDocument[LevelDraft]):
    """An opened level. It gains a layer, or a tileset of ours, only when that is painted with."""

    max_size = MAX_SIZE
    object_layer = "things"

    def __init__(
        self, content: bytes, files: MapFiles, schema: LevelSchema, folder: Path | None = None
    ) -> None:
        """`files` are the map's, as gathered from `folder`."""
        super().__init__(content, tiled := open_map(files))
        self.files, self._schema, self._folder = files, schema, folder
        self._layers, layers = _stack_of(tiled.layers)
        sheets, reading = Sheets(list(self._find_sheets())), as_version_2(tiled)
        self.own_gids = sorted(gid for gid in tiled.tiles if not sheets.sheet_of(gid))
        """The tiles of the map's other tilesets that it uses or describes."""
        footings = (self._own_gids_with(reading, *each) for each in _FOOTINGS)
        empty = (0,) * (tiled.columns * tiled.rows)
        cells = (empty if isinstance(each, str) else each.cells for each in self._layers)
        self.opened = LevelDraft(
            tiled.columns,
            tiled.rows,
            tuple(zip(*cells, strict=True)),
            tuple(self._read_things(reading)),
            sentence(tiled.properties, "title"),
            sentence(tiled.properties, "hint"),
            world if (world := word(tiled.properties.get("world", ""))) in WORLDS else WORLDS[0],
            Tiling(sheets, layers, len(self._layers), *footings),
        )

    @property
    def min_size(self) -> Size:
        return min(MIN_SIZE[0], self.tiled.columns), min(MIN_SIZE[1], self.tiled.rows)

    def files_of(self, draft: LevelDraft) -> MapFiles:
        """A draft as the game would read it, without its being saved."""
        ours = {
            path.name: self._schema.tileset_files(path)[path.name].decode()
            for path in self._schema.tilesets
        }
        texts = {**ours, **self.files.texts, self.files.path: self.write(draft).decode()}
        return MapFiles(self.files.path, texts)

    def changed_properties(self, draft: LevelDraft) -> Mapping[str, Value]:
        return {"world": draft.world} if draft.world != self.opened.world else {}

    def write_tiles(self, root: Json, draft: LevelDraft) -> None:
        entries = iter(list(layers_in(root, "tilelayer")))
        for layer, cells in zip(self._layers, zip(*draft.squares, strict=True), strict=True):
            if isinstance(layer, str) and not any(cells):
                continue
            entry = _add_tile_layer(root, layer) if isinstance(layer, str) else next(entries)
            data = encoded_cells(entry, list(cells))
            entry.update(width=draft.columns, height=draft.rows, data=data)
        used = {gid & GID_MASK for square in set(draft.squares) for gid in square}
        for sheet in draft.tiling.sheets.sheets:
            if not (sheet.is_in_the_map or used.isdisjoint(sheet.gids)):
                root["tilesets"] = [*(root.get("tilesets") or ()), self._entry_for(sheet)]

    def restate(self, entry: Json, found: MapObject, before: Thing, after: Thing) -> None:
        if after.reach != before.reach:
            width = self.tiled.tile_size_px[0]
            shift(entry, x=before.cell[0] * width - found.centre_px[0] + found.size_px[0] / 2)
            entry["width"] = width * (after.reach[0] + 1)
        for name, value in after.settings:
            if (name, value) not in before.settings:
                set_property(entry, name, value)

    def describe(self, entry: Json, thing: Thing) -> None:
        entry["name"] = thing.kind
        entry["width"] *= thing.reach[0] + 1
        members = members_of(thing.role, thing.kind)
        for name, value in thing.settings:
            if value != default_of(members[name]):
                set_property(entry, name, value)

    # Tilesets.

    def _find_sheets(self) -> Iterator[Sheet]:
        """Those that the map lacks are given gids after its own."""
        found, next_gid = {}, max(self.tiled.tiles, default=0) + 1
        for entry in self.root().get("tilesets") or ():
            content, first_gid = self._content_of(entry), int(number(entry.get("firstgid", 1)))
            count = content.get("tilecount")
            next_gid = max(next_gid, first_gid + (count if type(count) is int else 1))
            plain = {key: value for key, value in content.items() if key not in _FITTED}
            if path := our_tileset(plain, self._schema):
                found[path] = first_gid
        pictures = {PurePosixPath(tile.image).name for tile in self.tiled.tiles.values()}
        for path in self._schema.tilesets:
            picture = PurePosixPath(content_of_tileset(path)["image"]).name
            if path in found:
                yield Sheet(path, found[path], is_in_the_map=True)
            else:
                yield (sheet := Sheet(path, next_gid, False, is_shadowed=picture in pictures))
                next_gid = sheet.gids.stop

    def _content_of(self, entry: Json) -> Json:
        """A tileset's JSON, whether it is embedded or in a file. XML gives nothing."""
        name = PurePosixPath(str(entry.get("source", "")).replace("\\", "/")).name
        for key, text in self.files.texts.items():
            if name and PurePosixPath(key).name == name:
                with suppress(ValueError):
                    return dict(json.loads(text))
        return entry

    def _entry_for(self, sheet: Sheet) -> Json:
        """A reference to our tileset, which My levels puts beside the map; or else a copy."""
        name, content = sheet.path.name, content_of_tileset(sheet.path)
        is_fitting = self.tiled.tile_size_px == (content["tilewidth"], content["tileheight"])
        if is_fitting and not self._is_anothers(name):
            return {"firstgid": sheet.first_gid, "source": name}
        ours = json.loads(self._schema.tileset_files(sheet.path)[name])
        del ours["type"], ours["version"]
        return {"firstgid": sheet.first_gid, **ours, **_FITTED}

    def _is_anothers(self, name: str) -> bool:
        """Whether a file of this name beside the map is something other than our tileset."""
        if not (self._folder and (self._folder / name).exists()):
            return False
        with suppress(OSError, ValueError):
            return not our_tileset(json.loads((self._folder / name).read_bytes()), self._schema)
        return True

    def _own_gids_with(self, reading: Reading, name: str, bit: int) -> frozenset[int]:
        tiles, own = self.tiled.tiles, set(self.own_gids)
        guessed = {
            gid
            for layer in self.tiled.layers
            for gid in own & {cell & GID_MASK for cell in set(layer.cells)}
            if reading.ground.bits_of_tile(tiles[gid], layer) & bit
        }
        return frozenset(guessed | {gid for gid in own if says(tiles[gid].properties, name)})

    # Objects.

    def _read_things(self, reading: Reading) -> Iterator[Thing]:
        read, entries = read_things(reading.meant, []), list(objects_in(self.root()))
        sources = {id(found): source for source, found in enumerate(reading.meant.objects)}
        items, lairs = iter(read.items), iter(read.lairs)
        for placed in read.placed:
            kind = str(next(lairs).species) if placed.role == "enemy" else ""
            if placed.role in tuple(Sort) and (item := next(items)).kind != placed.role:
                kind = item.kind
            if (source := sources[id(placed.found)]) < len(entries):  # the others are tiles
                yield self._thing_of(placed, kind, source, is_shaped(entries[source][1]))

    def _thing_of(self, placed: Placed, kind: str, source: int, is_rigid: bool) -> Thing:
        role, (column, row), found = placed
        reach = 0
        if role in STRETCHING and (columns := columns_under(found, self.tiled)):
            column, reach = columns.start, len(columns) - 1
        settings = tuple(
            (name, _setting(found, name, member)) for name, member in members_of(role, kind).items()
        )
        return Thing(role, (column, row), (reach, 0), None, source, is_rigid, kind, settings)


def _setting(found: MapObject, name: str, member: Member) -> Value:
    stated = stated_by(found, name)
    if isinstance(member, OneOf):
        return word(stated) if word(stated) in member.values else default_of(member)
    return type(member)(number(stated)) if 0 < number(stated) <= _MAX_SETTING else member


def _stack_of(layers: Sequence[TileLayer]) -> tuple[list[TileLayer | str], Layers]:
    """The map's layers, with a name for each of the editor's four that it lacks."""
    plain = {
        word(layer.name): layer
        for layer in layers
        if layer.visible and layer.offset_px == (0, 0) and layer.parallax == (1, 1)
    }
    painted = [plain.get(name, name) for name in Layers._fields]
    lacking = [each for each in painted if isinstance(each, str)]
    below = [name for name in lacking if name == "backing"]
    stack: list[TileLayer | str] = [*below, *layers, *lacking[len(below) :]]
    places = (next(at for at, layer in enumerate(stack) if layer is each) for each in painted)
    return stack, Layers(*places)


def _add_tile_layer(root: Json, name: str) -> Json:
    """The backing goes under all but image layers, and any other over all tile layers."""
    layer, layers = add_layer(root, "tilelayer", name), root["layers"]
    types = [word(each["type"]) for each in layers[:-1]]
    if name == "backing":
        place = next((at for at, each in enumerate(types) if each != "imagelayer"), len(types))
    else:
        place = max((at for at, each in enumerate(types, 1) if each != "objectgroup"), default=0)
    layers.insert(place, layers.pop())
    return layer
