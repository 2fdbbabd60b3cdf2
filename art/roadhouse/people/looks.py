"""The hats that trophies unlock, fitted to each bouncer's hair."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.roadhouse.palette import BRASS, CYAN, PINK
from art.roadhouse.people import hair
from art.roadhouse.people.cast import BOUNCERS
from art.roadhouse.people.heads import on_neck
from art.roadhouse.people.poses import SIDES
from art.vector.paint import Svg, fill, place
from art.vector.shapes import Box, ellipse
from art.vector.toon import toon

_HAIR_HEIGHT = {"patrick": 3, "dee": 11}


def _crown() -> Svg:
    gems = fill(ellipse(0, -29, 3.2), PINK) + fill(ellipse(-10, -28, 2) + ellipse(10, -28, 2), CYAN)
    shape = "M-17 -22L-21 -46L-9 -36L0 -51L9 -36L21 -46L17 -22Q0 -26 -17 -22Z"
    return place(toon(shape, BRASS, 2, 1.7, gems), degrees=-8)


def pictures() -> Iterator[Picture]:
    for look, hat in {"stetson": hair.stetson("#f4e8d8"), "crown": _crown()}.items():
        for name, person in BOUNCERS.items():
            worn = on_neck(place(hat, 0, -_HAIR_HEIGHT[name]), person.head.scale)
            for side in SIDES:
                yield Picture(f"hat/{name}-{look}/{side}", worn, Box(-70, -110, 140, 140))
