"""Both faces are redrawn as pixels of the art's own size."""

from art.build.donors import Fontsource, pixelled
from art.vector.typeface import Typeface

FONTS = {"body": Typeface("Play", 700, em_px=12), "title": Typeface("Cinzel", 800, em_px=16)}
_HEADING_IDEOGRAPHS = {
    "ja": Fontsource("m-plus-rounded-1c", "japanese", 700, em_px=16),
    "zh_CN": Fontsource("noto-sans-sc", "chinese-simplified", 700, em_px=16),
}
"""The pixel faces are twelve pixels tall and thin, and would look like the body text."""
DONORS = {"body": pixelled(12), "title": {**pixelled(16), **_HEADING_IDEOGRAPHS}}
