"""The tilesets of one map together: finds the tile that a gid stands for."""

from bisect import bisect_right, insort
from dataclasses import replace

from pentacade.sim.errors import InputError
from pentacade.sim.words import _
from pentacade.tiled.limits import TILES, TILESETS, Quota
from pentacade.tiled.model import GID_MASK, Tile
from pentacade.tiled.node import DocumentNode, Location, quoted
from pentacade.tiled.sources import Sources
from pentacade.tiled.tileset import Measure, Tileset


def unknown_gid(cell: int, place: Location) -> InputError:
    return place.refuse(
        _("gid {gid} is in none of the tilesets").format(gid=cell & GID_MASK),
        _("erase or replace it in Tiled, or add its tileset with Map > Add External Tileset"),
    )


class TileIndex:
    """The tiles of all of a map's tilesets, by gid."""

    def __init__(
        self, root: DocumentNode, sources: Sources, quota: Quota, measure: Measure
    ) -> None:
        self.tiles: dict[int, Tile] = {}
        """By gid: the tiles that have properties, and those asked for so far."""
        self._place = root.place
        self._sources = sources
        self._quota = quota
        self._measure = measure
        self._files: dict[str, Tileset] = {}
        self._by_first_gid: dict[int, Tileset] = {}
        self._first_gids: list[int] = []
        for number, entry in enumerate(root.children("tilesets"), start=1):
            name = quoted(entry.text("name")) if entry.has("name") else number
            self._add_entry(entry.at(root.place.inside(_("tileset {name}").format(name=name))))
        self._own_gid_limit = self._next_free_gid()
        for first_gid in self._first_gids:
            self._keep_tiles_with_properties(first_gid)

    def knows(self, cell: int) -> bool:
        """Whether the map's own tilesets hold this gid. If so, it is in `tiles` from now on."""
        gid = cell & GID_MASK
        return gid < self._own_gid_limit and self._keep(gid)

    def with_frames(self) -> dict[int, Tile]:
        """The tiles in order, with those that their animations show. A missing frame is dropped."""
        for gid, tile in list(self.tiles.items()):
            if tile.frames:
                frames = tuple(frame for frame in tile.frames if self._keep(frame[0]))
                self.tiles[gid] = replace(tile, frames=frames)
        return dict(sorted(self.tiles.items()))

    def anchor(self, cell: int) -> tuple[float, float]:
        """Where a tile object's position lies in its tile, as fractions of the tile's size."""
        return self._by_first_gid[self._first_gid_for(cell & GID_MASK)].anchor

    def adopt(self, cell: int, entry: DocumentNode) -> int:
        """The map's gid for a template's tile.

        A template numbers tiles by its own tileset `entry`, which is added to the map's if need be.
        """
        if not entry.text("source"):
            raise unknown_gid(cell, entry.place)
        tileset = self._open(entry)
        first_gid = next((gid for gid, held in self._by_first_gid.items() if held is tileset), 0)
        if not first_gid:
            first_gid = self._next_free_gid()
            self._add(first_gid, tileset)
            self._keep_tiles_with_properties(first_gid)
        gid = first_gid + (cell & GID_MASK) - entry.whole("firstgid", 1, minimum=1)
        if self._first_gid_for(gid) != first_gid or not self._keep(gid):
            raise unknown_gid(cell, entry.place)
        return cell & ~GID_MASK | gid

    def _add_entry(self, entry: DocumentNode) -> None:
        first_gid = entry.whole("firstgid", minimum=1)
        is_external = bool(entry.text("source"))
        self._add(
            first_gid,
            self._open(entry) if is_external else Tileset(entry, self._quota, self._measure),
        )

    def _open(self, entry: DocumentNode) -> Tileset:
        document = self._sources.follow(entry, "source", "tileset")
        if document.place.path not in self._files:
            self._files[document.place.path] = Tileset(document, self._quota, self._measure)
        return self._files[document.place.path]

    def _add(self, first_gid: int, tileset: Tileset) -> None:
        self._quota.spend(TILESETS, 1, self._place)
        # An empty tileset shares its first gid with the next one, which takes it over.
        if first_gid not in self._by_first_gid:
            insort(self._first_gids, first_gid)
        self._by_first_gid[first_gid] = tileset

    def _next_free_gid(self) -> int:
        last = self._first_gids[-1] if self._first_gids else 0
        return last + max(1, self._by_first_gid[last].id_limit) if last else 1

    def _first_gid_for(self, gid: int) -> int:
        index = bisect_right(self._first_gids, gid)
        return self._first_gids[index - 1] if index else 0

    def _keep_tiles_with_properties(self, first_gid: int) -> None:
        for tile_id in self._by_first_gid[first_gid].ids_with_properties:
            if self._first_gid_for(first_gid + tile_id) != first_gid:
                break
            self._keep(first_gid + tile_id)

    def _keep(self, gid: int) -> bool:
        """Puts a gid's tile in `tiles`, and says whether there is such a tile."""
        if gid in self.tiles:
            return True
        first_gid = self._first_gid_for(gid)
        if not first_gid:
            return False
        self._quota.spend(TILES, 1, self._place)
        tile = self._by_first_gid[first_gid].tile(gid - first_gid, gid)
        if tile is None or gid > GID_MASK:
            return False
        self.tiles[gid] = tile
        return True
