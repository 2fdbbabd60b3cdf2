"""Coding Monkey is lettered in one chunky face throughout."""

from art.monkey.palette import LILITA

FONTS = {"body": LILITA, "title": LILITA}
