"""Righteous for all that is read; Yellowtail for headings, as on a neon sign."""

from art.build.donors import BRUSHED, ROUND, TECHNICAL
from art.roadhouse.palette import RIGHTEOUS, YELLOWTAIL

FONTS = {"body": RIGHTEOUS, "title": RIGHTEOUS, "sign": YELLOWTAIL}
DONORS = {"body": {**ROUND, "ru": TECHNICAL["ru"]}, "sign": BRUSHED}
