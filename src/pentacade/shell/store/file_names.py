"""Names for stored files that every system accepts."""

import re
import unicodedata

_LONGEST_NAME_BYTES = 230
"""Systems allow 255, and a copy's name is a little longer."""
_UNSAFE = re.compile(
    r'[\x00-\x1f\x7f-\x9f\ud800-\udfff<>:"/\\|?*]|^[. ]|[. ]$'
    r"|^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)",
    re.I,
)
"""What some system forbids in a file's name, hides, or takes for a device."""


def safe_name(name: str) -> str:
    composed = unicodedata.normalize("NFC", name).encode(errors="replace")
    return _UNSAFE.sub("_", composed[-_LONGEST_NAME_BYTES:].decode(errors="ignore")) or "_"
