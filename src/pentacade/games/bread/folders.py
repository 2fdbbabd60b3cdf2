"""Where our levels lie, in the layout that a pack has too."""

from pathlib import Path

ASSETS = Path(__file__).parent / "assets"
MAPS_FOLDER = "tilesets"
LIST_FILE = "levels.txt"
