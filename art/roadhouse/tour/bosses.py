"""What the three bosses look like."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.roadhouse.palette import AMBER, BRASS, BROWN, FAIR, FOAM, INK, RED, RUDDY, STEEL
from art.roadhouse.people import cast, hair, tops
from art.roadhouse.people.cast import Person
from art.roadhouse.people.heads import JOWLY, Head
from art.roadhouse.people.limbs import Trousers, can, cocktail
from art.roadhouse.people.poses import BACK, SIDE
from art.roadhouse.people.tops import BARREL, Top
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import ellipse, rectangle, star
from art.vector.toon import toon
from pentacade.games.roadhouse.rules.cast import Boss


def _face_x(side: str) -> int:
    return 8 if side == SIDE else 0


def _crash_helmet(side: str) -> Svg:
    spikes = "".join(
        place(toon("M-4 -36L0 -52L4 -36Z", STEEL, 1, 1.2), 0, -4, degrees=turn)
        for turn in (-26, 0, 26)
    )
    shell = toon("M-25 -9C-28 -50 28 -50 25 -9Q0 -22 -25 -9Z", "#e84838", 3, 1.7)
    lenses = "".join(toon(ellipse(x, -25, 8, 6), AMBER, 1.5, 2) for x in (-9, 9))
    goggles = "" if side == BACK else place(lenses, _face_x(side))
    return spikes + shell + stroke("M-23 -22Q0 -30 23 -22", INK, 4) + goggles


def _batting_helmet(side: str) -> Svg:
    blue = "#3868e0"
    badge = "" if side == BACK else place(fill(star(7, 3, 5), FOAM), _face_x(side), -28)
    shell = toon("M-24 2Q-30 -44 0 -41Q26 -42 23 -15H-14V2Z", blue, 3, 1.7, badge)
    peak = (
        "M8 -19Q28 -22 41 -13Q26 -10 8 -13Z"
        if side == SIDE
        else "M-20 -14Q2 -24 26 -13Q0 -12 -20 -14Z"
    )
    return shell + ("" if side == BACK else toon(peak, blue, 1.5, 1.5))


def _ten_gallon_hat(_side: str) -> Svg:
    return place(hair.stetson("#f8f0e0"), 0, 4, scale=1.25)


_PINSTRIPES = stroke("".join(f"M{x} -140V30" for x in range(-90, 100, 13)), "#3868e0", 1.6, 0.7)
_STRING_TIE = stroke("M0 -78l-7 26M0 -78l7 26", INK, 3) + toon(ellipse(0, -76, 6), BRASS, 1, 1.2)
_STUDS = tops.scattered(fill(ellipse(0, 0, 2.6), STEEL), 17)
_BUCKLE = toon(rectangle(-14, -14, 28, 17, 5), STEEL, 2, 1.5)
_BOSSES = {
    Boss.BIKER: (
        Person(
            Head(RUDDY, "#e0d8d8", hair.SHAGGY, JOWLY, 1.32, hair.FULL_BEARD, drunk=True),
            Top(BARREL, RUDDY, "#504870", "#f08828", 0, _STUDS,
                _BUCKLE, tops.winged_wheel(), can(), "#504870"),
            Trousers("#8890c0", "#483858", 28, 1.25),
        ),
        _crash_helmet,
    ),
    Boss.SLUGGER: (
        Person(
            Head(BROWN, "#382030", hair.CROP, JOWLY, 1.32, hair.HANDLEBAR, drunk=True),
            Top(BARREL, BROWN, "#f4f0f8", "", 0.3, _PINSTRIPES,
                place(toon(star(15, 7, 5), RED, 1, 1.4), 18, -54), glove=RED),
            Trousers("#e0dcec", "#3868e0", 28, 1.25),
        ),
        _batting_helmet,
    ),
    Boss.OWNER: (
        Person(
            Head(FAIR, "#f0e8e0", hair.BALDING, JOWLY, 1.32, hair.HANDLEBAR, drunk=True),
            Top(BARREL, FAIR, "#f8ecd0", "#c83c78", 0.85, chest=_STRING_TIE, drink=cocktail(AMBER)),
            Trousers("#f0e0c0", "#e0a030", 28, 1.25),
        ),
        _ten_gallon_hat,
    ),
}  # fmt: skip


def pictures(boss: Boss) -> Iterator[Picture]:
    person, hat = _BOSSES[boss]
    yield from cast.heavy(boss, person)
    yield from cast.hats(boss, hat)
