"""Imhotep: one set of parts, and a row of whole-pixel offsets for each frame."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from art.build.declare import Pixels
from art.imhotep.palette import GOLD, RED, SKIN
from art.imhotep.pixels import Art, Point, Sheet, centred, frames, grid, outline

_WIDTH, _HEIGHT = 56, 54
_MIDDLE, _FLOOR = 28, 53
_CAP = """
.....bbbbbb.....
...bbBBBBBbbb...
..bbBCCBBbbbbb..
.nbBBCBBbbbbGGb.
.oggGGGGGggGTTGo
.nooggggggggGGo.
"""
_FACE = """
.nnbzssssssssss..
.nnbzsSSSSSSSSS..
.nzszsSSSSSSSSS..
.zSszsSSSSSSSSS..
.zszzsSSSSSSSSSS.
..zgzsSSSSSSSSSSS
..GgzssSSSSSSSss.
..go.zssSSSSSSS..
......zzsSSSSs...
"""
# Brows, eyes and mouth, laid over the face.
_EXPRESSIONS = {
    "keen": "..kkk...kk .......... kkkkk...kk ..wwk...wk ..wwk...wk .......... .....zzz..",
    "blink": ".......... ..kkk...kk .......... k......... .kkkk...kk .......... .....zzz..",
    "glad": "..kkk...kk .......... kkkkk...kk ..wwk...wk ..wwk...wk ....z..... .....qwwq.",
    "alarm": "...kk...k. .......... ..www...ww k.wkw...kw ..www...ww .......... ......qq..",
    "pain": ".......... ..k......k ...kk...k. ..k......k .......... .....qqq.. .....qRq..",
}
_BACK_OF_HEAD = """
.....bbbbbb.....
...bbBBBBBbbb...
..bbBCCBBbbbbb..
.nbBBCBBbbbbbbn.
.oggGGGGGgggggo.
.noogggRRgggoon.
.nbbbbbrrbbbbnn.
.nbBBbrRqrbbbnn.
snbBbbrbbrbbbnnz
Snbbbbrbbrbbnnns
snnbbbqbbqbbnnnz
g.nnnbbbbbnnnn.g
G..nnnnnnnnnn..g
.....zsssszz....
.....zsssszz....
"""
_TORSO = """
..ogGzsszGgo..
.ogGTGGGGGTGg.
.ogGtTTTTTtGg.
..uogGGGGGgov.
..uvwoggggowv.
..uvwwwwwwwwv.
..uvwwwwwwwwv.
..uuvwwwwwwvv.
..qrrRRRGGrrq.
..qqrrrrggrqq.
"""
_STAFF = "..GGg.. .Gg.go. .G.T.o. .G.t.o. ..Ggo.. GGGgggo ...go.. ...Bb.." + " ...go.." * 31


@dataclass(frozen=True)
class Pose:
    """Feet are measured from between them on the floor, and hands from their shoulders."""

    near_foot: Point = (-4, 0)
    far_foot: Point = (4, 0)
    staff_hand: Point = (-6, 6)
    ring_hand: Point = (3, 8)
    cape_tip: Point = (-12, -7)
    sink: int = 0
    lean: int = 0
    face: str = "keen"


_STANDING = Pose()
_BREATHING = Pose(sink=1, staff_hand=(-6, 5), cape_tip=(-13, -7))
POSES = {
    "idle": (
        *(_STANDING, _STANDING, replace(_STANDING, cape_tip=(-13, -8)), _BREATHING, _BREATHING),
        replace(_BREATHING, cape_tip=(-12, -6), face="blink"),
    ),
    "run": (
        Pose((8, -1), (-9, -3), (-8, 2), (7, 2), (-20, -15), 0, 2),
        Pose((3, 0), (-7, -6), (-7, 3), (5, 5), (-21, -12), 1, 2),
        Pose((-4, 0), (3, -5), (-6, 3), (1, 7), (-19, -10), -1, 2),
        Pose((-9, -3), (8, -1), (-5, 3), (0, 7), (-20, -16), 0, 2),
        Pose((-7, -6), (3, 0), (-6, 3), (2, 7), (-21, -13), 1, 2),
        Pose((3, -5), (-4, 0), (-7, 2), (6, 4), (-19, -11), -1, 2),
    ),
    "rise": (Pose((-5, 0), (7, -6), (-7, 4), (8, -5), (-11, -2), -2, 1, "glad"),),
    "float": (Pose((-6, -3), (6, -4), (-8, 2), (9, -1), (-19, -12), -1, 1),),
    "fall": (
        Pose((-7, -4), (5, 0), (-8, -1), (9, -4), (-19, -30), 0, 0, "alarm"),
        Pose((-6, -2), (6, -2), (-8, -1), (9, -2), (-21, -26), 0, 0, "alarm"),
    ),
    "land": (Pose((-6, 0), (6, 0), (-8, 2), (7, 4), (-17, -9), 4, 1, "blink"),),
    "cast": (
        Pose((-6, 0), (5, 0), ring_hand=(7, -4), cape_tip=(-15, -9), lean=-1, face="glad"),
        Pose((-6, 0), (5, 0), (-7, 5), (12, 0), (-18, -11), 1, 1, "glad"),
    ),
    "hurt": (
        Pose((3, -3), (9, -6), (-9, 0), (8, -6), (-8, -3), 0, -3, "pain"),
        Pose((0, -1), (8, -3), (-9, 1), (9, -2), (-14, -5), 1, -2, "pain"),
    ),
    "down": (Pose((8, 0), (12, -1), (-8, 0), (4, 7), (-16, 0), 8, -2, "pain"),),
    "cheer": (
        Pose(staff_hand=(-7, 0), ring_hand=(8, -8), face="glad"),
        Pose((-5, -2), (5, -2), (-7, -1), (9, -9), (-15, -10), -2, 0, "glad"),
    ),
}


def imhotep(pose: Pose = _STANDING) -> Art:
    figure = Sheet(_WIDTH, _HEIGHT)
    x, neck = _MIDDLE + pose.lean, _FLOOR - 27 + pose.sink
    hip = neck + 14
    _cape(figure, x, neck, pose.cape_tip)
    _arm(figure, (x + 4, neck + 2), pose.ring_hand, "T")
    _leg(figure, (_MIDDLE + 2, hip), pose.far_foot, "zzs")
    _leg(figure, (_MIDDLE - 2, hip), pose.near_foot, SKIN)
    _kilt(figure, x, neck + 10, (pose.near_foot[0], pose.far_foot[0]))
    figure.put(_TORSO, x - 7, neck)
    hand_x, hand_y = x - 5 + pose.staff_hand[0], neck + 2 + pose.staff_hand[1]
    figure.put(_STAFF, hand_x - 4, hand_y - 20)
    _arm(figure, (x - 5, neck + 2), pose.staff_hand, "S")
    left, top = x - 8 + pose.lean // 2, neck - 15
    figure.put(head(pose.face), left, top)
    figure.put("bn bn .n", left + 11, top + 15)
    return outline(figure.art)


def head(face: str) -> Art:
    art = grid(_CAP + _FACE)
    art.alpha_composite(grid(_EXPRESSIONS[face]), (5, 7))
    return art


def _cape(figure: Sheet, x: int, neck: int, tip: Point) -> None:
    tip_x, tip_y = _MIDDLE + tip[0], _FLOOR + tip[1]
    billow = (x + tip_x) // 2 - 3, (neck + tip_y) // 2 - 2
    hem = (x + tip_x) // 2 + 2, max(tip_y + 3, neck + 12)
    figure.shape(RED, (x - 4, neck), billow, (tip_x, tip_y), hem, (x, neck + 16))
    figure.line("q", 1, (x - 5, neck + 5), ((tip_x + hem[0]) // 2, (tip_y + hem[1]) // 2))
    figure.line("g", 1, (tip_x, tip_y), hem)


def _arm(figure: Sheet, shoulder: Point, hand: Point, jewel: str) -> None:
    (x, y), (across, down) = shoulder, hand
    elbow = x + across // 2, y + down // 2 + 1
    figure.line(SKIN, 3, shoulder, elbow, (x + across, y + down))
    figure.put("Gg go", x + across * 2 // 3 - 1, y + down * 2 // 3)
    figure.put(grid(".SS. SS*S sSSs .ss.", **{"*": jewel}), x + across - 2, y + down - 2)


def _leg(figure: Sheet, hip: Point, foot: Point, ramp: str) -> None:
    x, y = _MIDDLE + foot[0], _FLOOR + foot[1]
    knee = (hip[0] + x) // 2 + (2 if foot[1] < -2 else 0), (hip[1] + y) // 2
    figure.line(ramp, 3, hip, knee, (x, y - 2))
    sandal = grid("ogG... zsSSS. oggggg", **({} if ramp == SKIN else {"S": "s", "G": "g"}))
    figure.put(sandal, x - 2, y - 2)


def _kilt(figure: Sheet, x: int, waist: int, feet: tuple[int, int]) -> None:
    left, right = _MIDDLE + min(min(feet) // 2 - 4, -6), _MIDDLE + max(max(feet) // 2 + 4, 6)
    hem = min(waist + 8, _FLOOR - 1)
    figure.shape("uww", (x - 5, waist), (x + 5, waist), (right, hem), (left, hem))
    figure.line("v", 1, (x - 3, waist + 1), (left + 2, hem - 1))
    figure.line("g", 1, (left, hem), (right, hem))
    figure.shape(GOLD, (x + 1, waist), (x + 2, waist), (right - 2, hem - 1), (right - 6, hem - 1))


def from_behind(stride: int) -> Art:
    """Walking away into a doorway; `stride` says which foot is up."""
    figure = Sheet(_WIDTH, _HEIGHT)
    neck = _FLOOR - 27 + (stride == 0)
    for side in -1, 1:
        x, lift = _MIDDLE + side * 3, 3 * (stride == side)
        figure.line(SKIN, 3, (x, neck + 16), (x, _FLOOR - 2 - lift))
        figure.put("zsSs oggo", x - 2, _FLOOR - 1 - lift)
        _arm(figure, (_MIDDLE + side * 6, neck + 2), (side * 4, 7 + side * stride), "S")
    figure.put(_STAFF, _MIDDLE - 14, neck - 13 - stride)
    left, right, hem = _MIDDLE - 8 + stride, _MIDDLE + 7 + stride, neck + 19
    figure.shape(RED, (_MIDDLE - 6, neck), (_MIDDLE + 5, neck), (right, hem), (left, hem))
    for fold in -3, 2:
        figure.line("q", 1, (_MIDDLE + fold, neck + 6), (_MIDDLE + fold * 3 // 2 + stride, hem))
    figure.line("g", 1, (left, hem), (right, hem))
    figure.box(GOLD, _MIDDLE - 6, neck, 12, 3, 1)
    figure.put(_BACK_OF_HEAD, _MIDDLE - 8, neck - 15)
    return outline(figure.art)


def pictures() -> Iterator[Pixels]:
    for name, poses in POSES.items():
        yield from frames(f"imhotep/{name}", map(imhotep, poses))
    yield centred("hud/imhotep", outline(head("keen")))
    yield from frames("imhotep/leave", map(from_behind, (-1, 0, 1, 0)))
    strolling = (replace(pose, lean=0, cape_tip=(-14, -8)) for pose in POSES["run"])
    yield from frames("imhotep/arrive", map(imhotep, strolling))
