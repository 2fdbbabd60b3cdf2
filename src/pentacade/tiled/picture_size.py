"""The size of a picture, from the start of its file. The browser's Python has no decoder."""

import struct
from pathlib import Path

Size = tuple[int, int]

MAX_SIDE_PX, MAX_PIXELS = 16_384, 40_000_000
"""The limits on one picture. Decoded, it takes four bytes a pixel, however small its file is."""
MAX_PIXELS_A_MAP = 100_000_000
_HEADER_BYTES = 1 << 20
"""How much of a file is read. A JPEG may hold a thumbnail and a profile before its size."""
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def size_of_file(path: Path) -> Size | None:
    """Width and height in pixels, or None if the file is no PNG, JPEG, GIF, BMP or WebP."""
    try:
        with path.open("rb") as file:
            return size_of(file.read(_HEADER_BYTES))
    except (OSError, ValueError):
        return None


def is_too_large(size: Size) -> bool:
    """Whether a picture is past the limit, so that no host may be asked to decode it."""
    return max(size) > MAX_SIDE_PX or size[0] * size[1] > MAX_PIXELS


def size_of(data: bytes) -> Size | None:
    try:
        width, height = _stated_size(data)
    except (struct.error, IndexError):
        return None
    return (width, height) if width > 0 and height > 0 else None


def _stated_size(data: bytes) -> tuple[int, ...]:
    if data.startswith(b"\x89PNG") and data[12:16] == b"IHDR":
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    if data.startswith(b"BM"):
        return tuple(map(abs, struct.unpack_from("<ii", data, 18)))
    if data.startswith(b"\xff\xd8"):
        return _jpeg_size(data)
    return _webp_size(data) if data[8:12] == b"WEBP" else (0, 0)


def _jpeg_size(data: bytes) -> Size:
    at = 2
    while data[at + 1] not in _JPEG_FRAMES:
        is_padding = data[at + 1] == 0xFF
        at += 1 if is_padding else 2 + struct.unpack_from(">H", data, at + 2)[0]
    height, width = struct.unpack_from(">HH", data, at + 5)
    return width, height


def _webp_size(data: bytes) -> Size:
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF
