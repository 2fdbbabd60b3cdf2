"""Makes the package's large PNG sheets lighter for a site. Users and Tiled need them as PNG."""

import hashlib
import io
from pathlib import PurePosixPath

from PIL import Image

from pentacade.edition.artwork import encoded
from pentacade.hosts.web.build.cache import cached

_LARGE_BYTES = 64_000
_SIX_BITS = [(level + 2) // 4 * 255 // 64 for level in range(256)]


def lightened(name: PurePosixPath, data: bytes) -> bytes:
    """A file as it is, or a large sheet as WebP. A browser goes by the content, not the name."""
    if name.suffix != ".png" or name.parent.name != "sprites" or len(data) < _LARGE_BYTES:
        return data

    def encode() -> bytes:
        # Lossy WebP is no smaller than this, and leaks each tile's colour into its neighbours.
        image = Image.open(io.BytesIO(data)).convert("RGBA").point(_SIX_BITS * 4)
        return encoded(image, "WEBP", lossless=True, exact=True)

    return cached("sheets", hashlib.sha256(data).hexdigest(), encode)
