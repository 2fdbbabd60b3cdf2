"""Who wears what, and which of their poses the game needs."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from art.build.declare import Picture
from art.roadhouse.palette import AMBER, BROWN, CYAN, DARK, FAIR, FOAM, PINK, RUDDY, TAN
from art.roadhouse.people import hair, tops
from art.roadhouse.people.heads import CHISELLED, JOWLY, Head, head, on_neck
from art.roadhouse.people.limbs import Trousers, beer, can, cocktail, legs
from art.roadhouse.people.poses import BACK, FRONT, SIDE, SIDES
from art.roadhouse.people.tops import ATHLETE, BARREL, FROCK, SLIM, STOUT, Top, top
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import HEART, Box, ellipse, star
from pentacade.games.roadhouse.view.rig import BOUNCER, HEAVY, REGULAR, Build


class Person(NamedTuple):
    head: Head
    top: Top
    trousers: Trousers


class Repertoire(NamedTuple):
    legs: Sequence[str]
    arms: Sequence[str]
    moods: Sequence[str]
    sides: Sequence[str] = SIDES


_TEAL, _DENIM = "#20d8d8", "#8cb4f4"
BOUNCERS = {
    "patrick": Person(
        Head(FAIR, "#f4b83c", hair.MULLET, CHISELLED, 1.05),
        Top(
            ATHLETE,
            FAIR,
            _TEAL,
            FOAM,
            0,
            chest=place(fill(star(5, 2.2, 5), PINK), 0, -22),
            back=place(fill(star(12, 5, 5), FOAM), 0, -20),
            glove="#f04858",
        ),
        Trousers(_DENIM, "#f04858", 15, 1.05, FOAM),
    ),
    "dee": Person(
        Head(BROWN, "#7c3060", hair.AFRO, hat=hair.headband, earrings=True),
        Top(
            ATHLETE,
            BROWN,
            _TEAL,
            "#221838",
            0.55,
            stroke("M-24 -26l14 8M24 -26l-14 8", PINK, 4),
            tops.bolt(0, -21),
            tops.bolt(0, -24, 1.5),
            glove=PINK,
        ),
        Trousers(_DENIM, "#fff0dc", 14, 1.05, PINK),
    ),
}

# A drunk's body and face share a skin: body n has skin n % 3.
_SKINS = (RUDDY, TAN, FAIR)
DRUNK_TOPS = (
    Top(BARREL, RUDDY, "#d83c3c", "#f4ecd4", 0.3, tops.plaid(18), drink=can()),
    Top(
        BARREL, TAN, "#f08828", "#fff0dc", 0.3, tops.scattered(tops.flower(FOAM), 28), drink=beer()
    ),
    Top(BARREL, FAIR, "#e8c030", "", 0.3, tops.hoops("#c84828", 22), drink=can()),
    Top(BARREL, RUDDY, "#6c5468", "#f07858", 0, back=tops.winged_wheel(), drink=beer()),
    Top(BARREL, TAN, "#78b848", "#f4ecd4", 0.3, tops.plaid(24), drink=can()),
    Top(
        BARREL,
        FAIR,
        "#f078a0",
        "",
        0.3,
        chest=place(fill(HEART, FOAM), 0, -42, scale=1.2),
        drink=beer(),
    ),
)
_FACES = (
    (hair.CROP, hair.FULL_BEARD, ("#c06428", "#4c3038", "#8c8088")),
    (hair.SHAGGY, hair.HANDLEBAR, ("#e0b858", "#8c4c2c", "#402838")),
    (hair.BALDING, hair.CHOPS, ("#6c4030", "#c8c0c8", "#402838")),
)
DRUNK_HEADS = tuple(
    Head(skin, colours[number], style, JOWLY, 1.32, beard, drunk=True)
    for style, beard, colours in _FACES
    for number, skin in enumerate(_SKINS)
)
DRUNK_TROUSERS = tuple(
    Trousers(cloth, boots, 28, 1.25)
    for cloth, boots in (("#6c90dc", "#8c5430"), ("#b89868", "#5c4050"), ("#88a078", "#c88848"))
)
HATS = {
    "surly": hair.trucker_cap,
    "charger": hair.horned_helmet,
    "ducker": hair.lampshade,
    "shover": hair.hard_hat,
}


def _regular(
    face: Head,
    frame: tops.Frame,
    cloth: str,
    legwear: str,
    drink: Svg,
    under: str = "",
    pattern: Svg = "",
) -> Person:
    wear = Top(frame, face.skin, cloth, under, 0.85 if under else 0.3, pattern, drink=drink)
    return Person(
        face._replace(scale=0.88),
        wear,
        Trousers(legwear, "#8c5848", 8 if frame is FROCK else 11, 0.78),
    )


_DOTS = tops.scattered(fill(ellipse(0, 0, 2.2), FOAM), 11)
REGULARS = (
    _regular(
        Head(FAIR, "#f0c858", hair.PERM, earrings=True),
        SLIM,
        "#b070e0",
        "#e870a8",
        cocktail(PINK),
        FOAM,
    ),
    _regular(
        Head(
            TAN, "#f0e8e0", hair.CROP, beard=hair.MOUSTACHE, hat=lambda _: hair.stetson("#c89858")
        ),
        SLIM,
        "#5888c8",
        "#a88060",
        beer(),
        FOAM,
    ),
    _regular(
        Head(BROWN, "#482838", hair.QUIFF, eyewear="shades"),
        SLIM,
        "#f0e8f0",
        "#c8b8e0",
        beer(),
        PINK,
    ),
    _regular(
        Head(FAIR, "#c8b8f0", hair.BEEHIVE, eyewear="glasses"),
        FROCK,
        "#58b890",
        FAIR,
        cocktail(AMBER),
        pattern=_DOTS,
    ),
    _regular(
        Head(DARK, "#382030", hair.BUN, earrings=True), FROCK, "#f0c848", DARK, cocktail(CYAN)
    ),
    _regular(
        Head(RUDDY, "#8c6048", hair.BALDING, JOWLY, eyewear="glasses"),
        STOUT,
        "#88b0d8",
        "#9c8898",
        beer(),
        pattern=tops.hoops(FOAM, 11),
    ),
    _regular(
        Head(FAIR, "#e06838", hair.PIGTAILS),
        SLIM,
        "#78c868",
        "#88a0e0",
        beer(),
        pattern=tops.plaid(10),
    ),
)
CROWD = (
    _regular(
        Head(TAN, "#382838", hair.LONG, beard=hair.MOUSTACHE),
        SLIM,
        "#705880",
        "#7090d0",
        beer(),
        "#e8c048",
    ),
    _regular(
        Head(DARK, "#48283c", hair.AFRO, eyewear="shades"), SLIM, "#f08848", "#c8a878", beer(), FOAM
    ),
    _regular(Head(FAIR, "#483058", hair.BOB), FROCK, "#e85880", FAIR, cocktail(CYAN)),
    _regular(
        Head(RUDDY, "#e0d8d8", hair.SHAGGY, JOWLY, beard=hair.FULL_BEARD),
        STOUT,
        "#c86848",
        "#7088b8",
        beer(),
        pattern=tops.plaid(10),
    ),
    _regular(
        Head(BROWN, "#a84838", hair.LONG, hat=lambda _: hair.stetson("#f0d8e0")),
        SLIM,
        "#58a8d8",
        "#e0d0c0",
        cocktail(PINK),
        FOAM,
    ),
    _regular(
        Head(FAIR, "#58d8a0", hair.FLAT_TOP, earrings=True), SLIM, "#685078", "#d85868", can(), PINK
    ),
    _regular(Head(TAN, "#784830", hair.PERM), FROCK, "#9878e8", TAN, beer(), pattern=_DOTS),
    _regular(
        Head(DARK, "#d0c8d0", hair.BALDING, beard=hair.MOUSTACHE),
        STOUT,
        "#68b088",
        "#a89078",
        beer(),
        FOAM,
    ),
    _regular(Head(FAIR, "#c87838", hair.QUIFF, CHISELLED), SLIM, "#d85050", "#7090d0", can(), FOAM),
    _regular(
        Head(BROWN, "#302038", hair.PIGTAILS, eyewear="glasses"),
        SLIM,
        "#e8d058",
        "#9870c0",
        cocktail(AMBER),
        pattern=tops.hoops(PINK, 11),
    ),
)
BAND = (
    _regular(
        Head(RUDDY, "#e8d8a0", hair.SHAGGY, hat=hair.headband), SLIM, "#483858", "#483858", ""
    ),
    _regular(
        Head(BROWN, "#382030", hair.PERM, eyewear="shades"), SLIM, "#e84858", "#584068", "", FOAM
    ),
    _regular(Head(FAIR, "#f070b0", hair.MULLET), SLIM, "#584878", "#d8d0e0", "", CYAN),
)
BARTENDER = _regular(Head(DARK, "#382030", hair.FLAT_TOP), SLIM, "#c83c58", "#483858", beer(), FOAM)

_BOUNCING = Repertoire(
    ("stand", "walk-0", "walk-1", "pass", "wide", "chamber", "kick"),
    ("guard", "swing-0", "swing-1", "reach", "coil", "fling", "toast", "flail", "slump"),
    ("cool", "yell", "grin", "ouch"),
)
_BRAWLING = Repertoire(
    ("stand", "walk-0", "walk-1", "wide", "teeter"),
    ("nurse", "cheer", "reach", "flail", "slump"),
    ("leer", "yell", "grin", "dazed"),
)
_MILLING = Repertoire(
    ("stand", "walk-0", "walk-1"), ("nurse", "cheer", "akimbo"), ("calm", "gasp", "grin", "cross")
)
_WATCHING = Repertoire(("stand",), ("nurse", "cheer", "toast"), ("calm", "gasp", "grin"), (SIDE,))

_PLAYING = Repertoire(("stand",), ("cheer", "akimbo"), ("grin",), (FRONT,))

_LEGS_BOX, _TOP_BOX, _HEAD_BOX = (
    Box(-80, -160, 190, 175),
    Box(-135, -185, 270, 215),
    Box(-70, -100, 140, 140),
)
_DENSITY = 1.25


def pictures() -> Iterator[Picture]:
    for name, person in BOUNCERS.items():
        yield from _person(name, person, BOUNCER, _BOUNCING, 1.6)
    for number, person in enumerate(REGULARS):
        yield from _person(f"regular-{number}", person, REGULAR, _MILLING, _DENSITY)
    for number, person in enumerate(CROWD):
        yield from _person(f"crowd-{number}", person, REGULAR, _WATCHING, 1.2)
    yield from _person(
        "bartender", BARTENDER, REGULAR, _WATCHING._replace(sides=(FRONT,)), _DENSITY
    )
    for number, person in enumerate(BAND):
        yield from _person(f"band-{number}", person, REGULAR, _PLAYING, _DENSITY)
    for number, trousers in enumerate(DRUNK_TROUSERS):
        yield from _legs(f"drunk-{number}", trousers, HEAVY, _BRAWLING, _DENSITY)
    for number, wear in enumerate(DRUNK_TOPS):
        yield from _tops(f"drunk-{number}", wear, _BRAWLING, _DENSITY)
    for number, face in enumerate(DRUNK_HEADS):
        yield from _heads(f"drunk-{number}", face, _BRAWLING, 1.5)
    for temper, hat in HATS.items():
        yield from hats(temper, hat)


def heavy(name: str, person: Person) -> Iterator[Picture]:
    """Every part of a drunk who has a look all of his own."""
    return _person(name, person, HEAVY, _BRAWLING, 1.4)


def hats(name: str, hat: Callable[[str], Svg]) -> Iterator[Picture]:
    for side in SIDES:
        yield Picture(f"hat/{name}/{side}", on_neck(hat(side), DRUNK_HEADS[0].scale), _HEAD_BOX)


def whole(
    person: Person, build: Build, pose: tuple[str, str, str], lean: float, nod: float, hat: Svg = ""
) -> Svg:
    """Someone from the side in one piece, for a poster. The pose is legs, arms and mood."""
    face = place(head(person.head, pose[2], SIDE) + hat, 0, -build.spine, degrees=nod)
    upper = place(top(person.top, pose[1], SIDE) + face, 0, -build.hip_height, degrees=lean)
    return legs(person.trousers, build.hip_height, pose[0], SIDE) + upper


def _person(
    name: str, person: Person, build: Build, knows: Repertoire, density: float
) -> Iterator[Picture]:
    yield from _legs(name, person.trousers, build, knows, density)
    yield from _tops(name, person.top, knows, density)
    yield from _heads(name, person.head, knows, density)


def _legs(
    name: str, trousers: Trousers, build: Build, knows: Repertoire, density: float
) -> Iterator[Picture]:
    for side in knows.sides:
        for pose in knows.legs:
            drawing = legs(trousers, build.hip_height, pose, side)
            yield Picture(
                f"{name}/{side}/legs-{pose}", drawing, _LEGS_BOX, density=density, busy=True
            )


def _tops(name: str, wear: Top, knows: Repertoire, density: float) -> Iterator[Picture]:
    for side in knows.sides:
        for pose in knows.arms:
            yield Picture(
                f"{name}/{side}/top-{pose}",
                top(wear, pose, side),
                _TOP_BOX,
                density=density,
                busy=True,
            )


def _heads(name: str, face: Head, knows: Repertoire, density: float) -> Iterator[Picture]:
    for side in knows.sides:
        for mood in ("hair",) if side == BACK else knows.moods:
            yield Picture(
                f"{name}/{side}/head-{mood}",
                head(face, mood, side),
                _HEAD_BOX,
                density=density,
                busy=True,
            )
