"""Declares the file of stamps and palettes."""

import json
from collections.abc import Iterator

from art.build.declare import Declaration, TextFile
from art.imhotep.scenery.looks import RAMPS
from art.imhotep.scenery.masonry import terrain_stamps
from art.imhotep.scenery.ornaments import ornament_stamps
from art.imhotep.scenery.relief import FIRST_LETTER, SLOTS_PER_RAMP, STEPS
from art.imhotep.scenery.walls import wall_stamps


def pictures() -> Iterator[Declaration]:
    stamps = terrain_stamps() | wall_stamps() | ornament_stamps()
    content = {
        "first_letter": FIRST_LETTER,
        "palettes": {look: "".join(map(_slots, ramps)) for look, ramps in RAMPS.items()},
        "stamps": {name: stamp.rows() for name, stamp in stamps.items()},
    }
    yield TextFile("scenery.json", json.dumps(content, indent=0) + "\n")


def _slots(ramp: str) -> str:
    """In hexadecimal. The brightest step repeats, so that added light cannot overflow."""
    colours = ramp.replace("#", "").split()
    return "".join(colours + colours[-1:] * (SLOTS_PER_RAMP - STEPS))
