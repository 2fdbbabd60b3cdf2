"""How much one map may ask for, so that no file can hang the game or use up its memory."""

from collections import Counter
from dataclasses import dataclass

from pentacade.sim.words import N_, _, with_thousands
from pentacade.tiled.node import Location

MEGABYTE = 1 << 20
FILE_BYTES = 16 * MEGABYTE
OWN_PROPERTIES = 1_000
NESTED_GROUPS = 32
NESTED_ELEMENTS = 100


@dataclass(frozen=True, slots=True)
class Limit:
    """The most that a map may have of something, with the words for the error."""

    maximum: int
    what: str
    fix: str


_SHRINK = N_("shrink it with Map > Resize Map in Tiled, or remove layers")
_FEWER_TILES = N_("use fewer or smaller tilesets in Tiled's Tilesets view")

CELLS = Limit(1_000_000, N_("cells over all layers"), _SHRINK)
# Chunks are padded with empty cells, so they may hold more than the map that they make.
CHUNK_CELLS = Limit(4_000_000, N_("cells in its chunks, empty ones included"), _SHRINK)
CHUNKS = Limit(
    20_000, N_("chunks"), N_("in Tiled, raise Output Chunk Width under Map > Map Properties")
)
LAYERS = Limit(1_000, N_("layers"), N_("remove some with Layer > Remove Layer in Tiled"))
OBJECTS = Limit(10_000, N_("objects"), N_("delete some in Tiled's Objects view"))
TILESETS = Limit(1_000, N_("tilesets"), _FEWER_TILES)
TILES = Limit(100_000, N_("different tiles"), _FEWER_TILES)
DESCRIBED_TILES = Limit(50_000, N_("tiles with properties or pictures of their own"), _FEWER_TILES)
FILES = Limit(
    1_000, N_("files"), N_("select objects in Tiled and choose Detach to use fewer templates")
)
BYTES = Limit(32 * MEGABYTE, N_("bytes with its tilesets and templates"), _SHRINK)
PARTS = Limit(
    1_000_000,
    N_("names, values and elements besides its cells"),
    N_("remove shapes and custom properties that you do not need in Tiled"),
)
CORNERS = Limit(1_000_000, N_("corners on its polygons"), N_("simplify or delete some in Tiled"))
COVERED_CELLS = Limit(
    2_000_000,
    N_("cells under its solid tiles and shapes"),
    N_("make them fewer or smaller in Tiled"),
)
PROPERTIES = Limit(
    1_000_000,
    N_("properties on its objects, inherited ones included"),
    N_("remove some in Tiled's Properties view"),
)


class Quota:
    """What one map, with its tilesets and templates, has used of each limit."""

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def spend(self, limit: Limit, amount: int, place: Location) -> None:
        self._spent[limit.what] += amount
        if self._spent[limit.what] > limit.maximum:
            raise place.refuse(
                _("the map has more than {maximum} {what}").format(
                    maximum=with_thousands(limit.maximum), what=_(limit.what)
                ),
                limit.fix,
            )


def check_file_size(size_bytes: int, place: Location) -> None:
    if size_bytes > FILE_BYTES:
        raise place.refuse(
            _("the file is larger than {size} MB").format(size=FILE_BYTES // MEGABYTE),
            _(
                "in Tiled, set Tile Layer Format to Base64 (zlib compressed) under Map > Map "
                "Properties, or shrink the map"
            ),
        )
