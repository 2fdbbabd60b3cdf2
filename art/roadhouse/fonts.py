"""Righteous for all that is read; Yellowtail for headings, as on a neon sign."""

from art.roadhouse.palette import RIGHTEOUS, YELLOWTAIL

FONTS = {"body": RIGHTEOUS, "title": RIGHTEOUS, "sign": YELLOWTAIL}
