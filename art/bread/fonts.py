"""Breadwinner's headings are as round as its bread."""

from art.bread.palette import FREDOKA_BOLD
from art.build.donors import PLAYFUL

FONTS = {"title": FREDOKA_BOLD}
DONORS = {"title": PLAYFUL}
