"""Packs the files that Python reads in the browser. page/js/packing.js unpacks them."""

import gzip
import json
from collections.abc import Mapping

ROOT = "/app"
"""Where the page unpacks them."""


def pack_archive(files: Mapping[str, bytes]) -> bytes:
    """Not a zip file, which only Python could unpack, and at ten times the cost."""
    names = sorted(files)
    sizes = json.dumps({name: len(files[name]) for name in names}).encode()
    return gzip.compress(b"".join([sizes, b"\n", *(files[name] for name in names)]), 6, mtime=0)
