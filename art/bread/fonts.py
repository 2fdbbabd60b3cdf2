"""Breadwinner's headings are as round as its bread."""

from art.bread.palette import FREDOKA_BOLD

FONTS = {"title": FREDOKA_BOLD}
