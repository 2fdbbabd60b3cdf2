"""Decodes the cells of a tile layer or a chunk: a JSON list, CSV, or base64, compressed or not."""

import base64
import struct
import zlib
from collections.abc import Sequence

from pentacade.sim.errors import InputError
from pentacade.sim.words import N_, _, with_thousands
from pentacade.tiled.node import NUMBER_LIMIT, DocumentNode, Location, as_number, quoted

_CELL_BYTES = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_CHANGE_FORMAT = N_(
    "in Tiled, set Tile Layer Format to CSV or Base64 (zlib compressed) under "
    "Map > Map Properties and save"
)


def read_cells(holder: DocumentNode, layer: DocumentNode, columns: int, rows: int) -> Sequence[int]:
    """The gids in the `data` of `holder`, which is `layer` or one of its chunks."""
    encoding = layer.text("encoding").strip().lower() or "csv"
    compression = layer.text("compression").strip().lower()
    place = holder.place
    if compression not in ("", "zlib", "gzip"):
        name = "zstd (Zstandard)" if compression == "zstd" else quoted(compression)
        raise layer.place.refuse(
            _("{name} compression is not supported").format(name=name), _CHANGE_FORMAT
        )
    if encoding not in ("csv", "base64"):
        raise layer.place.refuse(
            _("{encoding} encoding is not supported").format(encoding=quoted(encoding)),
            _CHANGE_FORMAT,
        )
    data = holder.fields.get("data")
    if isinstance(data, list):
        _check_count(len(data), columns, rows, place)
        return _from_list(data, columns, place)
    if not isinstance(data, str):
        raise place.refuse(_('its cells ("data") are missing'))
    if encoding == "base64":
        return _from_base64(data, bool(compression), columns, rows, place)
    text = data.strip().removesuffix(",")
    _check_count(text.count(",") + 1 if text else 0, columns, rows, place)
    return _from_csv(text.split(",") if text else [], columns, place)


def _from_csv(words: Sequence[str], columns: int, place: Location) -> Sequence[int]:
    try:
        return _from_list(list(map(int, words)), columns, place)
    except ValueError:
        return _from_list(words, columns, place)


def _from_list(values: Sequence[object], columns: int, place: Location) -> Sequence[int]:
    layout = f"<{len(values)}I"
    try:
        return struct.unpack(layout, struct.pack(layout, *values))
    except struct.error:
        return [_gid(value, index, columns, place) for index, value in enumerate(values)]


def _gid(value: object, index: int, columns: int, place: Location) -> int:
    number = as_number(value)
    if number is None or not number.is_integer() or not 0 <= number < NUMBER_LIMIT:
        row, column = divmod(index, columns)
        shown = quoted(value.strip() if isinstance(value, str) else value)
        raise place.at_cell(column, row).refuse(
            _("{shown} is not a tile's gid").format(shown=shown)
        )
    return int(number)


def _from_base64(
    text: str, compressed: bool, columns: int, rows: int, place: Location
) -> Sequence[int]:
    try:
        packed = base64.b64decode(text)
    except ValueError:
        raise place.refuse(_("its base64 cells are damaged")) from None
    if compressed:
        packed = _inflate(packed, columns, rows, place)
    count, spare_bytes = divmod(len(packed), _CELL_BYTES)
    _check_count(count, columns, rows, place)
    if spare_bytes:
        raise place.refuse(_("its base64 cells are damaged"))
    return struct.unpack(f"<{count}I", packed)


def _inflate(packed: bytes, columns: int, rows: int, place: Location) -> bytes:
    """Decompresses cells. It stops just past the layer's size, however much more there is."""
    wanted_bytes = columns * rows * _CELL_BYTES
    inflater = zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        inflated = inflater.decompress(packed, wanted_bytes + 1)
    except zlib.error:
        raise place.refuse(_("its compressed cells are damaged")) from None
    if len(inflated) > wanted_bytes:
        raise _wrong_count(
            _("more than {count}").format(count=with_thousands(columns * rows)),
            columns,
            rows,
            place,
        )
    if not inflater.eof:
        raise place.refuse(_("its compressed cells are cut short"))
    return inflated


def _check_count(count: int, columns: int, rows: int, place: Location) -> None:
    if count != columns * rows:
        raise _wrong_count(with_thousands(count), columns, rows, place)


def _wrong_count(found: str, columns: int, rows: int, place: Location) -> InputError:
    return place.refuse(
        _("it has {found} cells, but {columns} x {rows} needs {count}").format(
            found=found, columns=columns, rows=rows, count=with_thousands(columns * rows)
        ),
        _("undo any edit made by hand, and change sizes with Map > Resize Map in Tiled"),
    )
