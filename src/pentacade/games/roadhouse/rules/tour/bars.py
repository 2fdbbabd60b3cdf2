"""The twelve bars of the tour in order: the floor plan of each, and who is in it."""

from dataclasses import replace
from typing import NamedTuple

from pentacade.games.roadhouse.rules.cast import Boss
from pentacade.games.roadhouse.rules.nights import (
    ANY,
    CHARGER,
    DUCKER,
    SHOVER,
    SURLY,
    TRICKY,
    House,
    Night,
)
from pentacade.games.roadhouse.rules.rooms import Room, read_plan

WIND_UP_TICKS = 28
"""The same in every bar. Later bars are harder by what there is to watch."""

_LIGHT = ("chair", "chair", "chair", "stool", "stool", "crate")
_MIXED = ("chair", "chair", "stool", "stool", "ball", "crate")
_HEAVY = ("chair", "stool", "stool", "crate", "keg", "keg")
_USUAL = Night(
    "", (), (0, 0), (38, 46), WIND_UP_TICKS, _MIXED,
    bystanders=2, at_once=2, supply_percent=100, converge_s=30, on_tour=True,
)  # fmt: skip


class Bar(NamedTuple):
    """One stop of the tour."""

    night: Night
    plan: str

    @property
    def id(self) -> str:
        return self.night.room

    @property
    def room(self) -> Room:
        return read_plan(self.id, self.plan)


# fmt: off
BARS = (
    # Heavy things reach right across the puddle, and so does a drunk who is hit on it.
    Bar(replace(_USUAL, room="suds", drunks=(SURLY, SURLY, CHARGER), health=(11, 14), at_once=1,
                pace_ticks=(58, 68), stock=_HEAVY, bystanders=1, supply_percent=300), """
        CCCC.UUUU.S..K
        ..............
        ....~~~~~~....
        ....~~~~~~~...
        .....~~~~~~...
        ..............
        T............T
    """),
    # Two pairs of cushions, each of which turns a row into another that runs the opposite way.
    Bar(replace(_USUAL, room="pocket", drunks=(SURLY, DUCKER, SURLY, SHOVER), health=(11, 14),
                pace_ticks=(54, 64), bystanders=1, supply_percent=240, converge_s=120), r"""
        CCCC......SIIJ
        ..........\...
        ..../.........
        ..............
        ........../...
        ....\.........
        PP..........PP
    """),
    # The middle is the short way across, and the place to lure a drunk to.
    Bar(replace(_USUAL, room="rodeo", drunks=(CHARGER, SURLY, SURLY, CHARGER, DUCKER),
                health=(12, 15), pace_ticks=(50, 60), house=House.BULL, supply_percent=200,
                converge_s=100), """
        J..S......CCCC
        ..............
        ..............
        ......RR......
        ..............
        ..............
        K...........YY
    """),
    # Nothing in the way of a charge but what the bouncer stands behind.
    Bar(replace(_USUAL, room="hogs", boss=Boss.BIKER, boss_health=60, at_once=1, bystanders=0,
                supply_percent=200), """
        HH.S.....CCCCJ
        ..............
        ..............
        ..............
        ..............
        ..............
        V...........HH
    """),
    # Most rows and some columns cross a grill, but the cells beside one are not for standing in.
    Bar(replace(_USUAL, room="smokehouse", drunks=(SURLY, SHOVER, CHARGER, DUCKER, TRICKY),
                health=(19, 24), stock=_LIGHT, house=House.GRILLS, supply_percent=140), """
        CCCCC.....S.VV
        .........*....
        .....*........
        ..............
        .........*....
        .....*........
        T............T
    """),
    # Two moving walls with a gap in each.
    Bar(replace(_USUAL, room="barn", drunks=(DUCKER, SURLY, CHARGER, SHOVER, TRICKY, CHARGER),
                health=(19, 24), bystanders=6, at_once=3, house=House.DANCE,
                supply_percent=120), """
        YY.S...J..CCCC
        ....dd...dd...
        ....dd...dd...
        ....dd...dd...
        ....dd...dd...
        ....dd...dd...
        Y...dd...dd..Y
    """),
    # An open deck, so that everything has room to slide.
    Bar(replace(_USUAL, room="paddle", drunks=(CHARGER, SHOVER, SURLY, TRICKY, TRICKY, ANY, ANY),
                health=(24, 29), stock=_HEAVY, at_once=3, house=House.SWELL), """
        G.CCCC....S.JG
        ..............
        ..............
        ..............
        ..............
        ..............
        F............F
    """),
    # He runs the bases, so where he will stand next is known.
    Bar(replace(_USUAL, room="dugout", boss=Boss.SLUGGER, boss_health=80, bystanders=0,
                drunks=(SURLY, SURLY, CHARGER), health=(16, 20), pace_ticks=(48, 56),
                stock=_LIGHT, supply_percent=90), """
        LLLS......CCCC
        .......b......
        ..............
        ....b......b..
        ..............
        .......b......
        T............I
    """),
    # One loop of belt, which brings the furniture round and takes the bouncer off his mark.
    Bar(replace(_USUAL, room="brewery", drunks=(SHOVER, CHARGER, TRICKY, CHARGER, *[ANY] * 4),
                health=(34, 40), pace_ticks=(30, 36), stock=_HEAVY, at_once=3, house=House.BELTS,
                supply_percent=75), """
        NN.S.....CCCNN
        ..............
        ...>>>>>>>v...
        ...^......v...
        ...^<<<<<<<...
        ..............
        V............V
    """),
    # The rim of the room is safe from the lights, and is where a bouncer gets cornered.
    Bar(replace(_USUAL, room="disco", drunks=(DUCKER, CHARGER, TRICKY, CHARGER, *[ANY] * 4),
                health=(32, 38), pace_ticks=(30, 36), stock=(*_MIXED, "amp"), at_once=3,
                house=House.LIGHTS, supply_percent=75), """
        QQ.S.....CCCQQ
        ..##########..
        ..##########..
        ..##########..
        ..##########..
        ..##########..
        G............G
    """),
    # These drunks take a great deal of furniture, or one shot with the sea behind them.
    Bar(replace(_USUAL, room="pier", drunks=(CHARGER, SURLY, CHARGER, *[ANY] * 6),
                health=(44, 52), pace_ticks=(30, 36), at_once=3, supply_percent=50), """
        CCCC..F...S..F
        ..............
        ......o.....o.
        ..............
        .........o....
        ....o.........
        F.....oo....oo
    """),
    # Every row but the first and last ends in a winch.
    Bar(replace(_USUAL, room="mansion", boss=Boss.OWNER, boss_health=210, bystanders=0,
                drunks=(SURLY, CHARGER, SHOVER, TRICKY, ANY), health=(28, 34), at_once=3,
                stock=_LIGHT, house=House.CHANDELIERS, supply_percent=45), """
        G.CCCC....S..J
        .............W
        W.........O...
        .....O.......W
        W.............
        ........O....W
        G.............
    """),
)
# fmt: on
