"""Coding Monkey is lettered in one chunky face throughout."""

from art.build.donors import CHUNKY
from art.monkey.palette import LILITA

FONTS = {"body": LILITA, "title": LILITA}
DONORS = {"body": CHUNKY}
