"""The six tutors, facing right: each idles, and has a way of coming and going."""

import math
from collections.abc import Callable, Iterator

from art.build.declare import Pixels
from art.imhotep.palette import GOLD, LAPIS, LINEN, MAGIC, PINK, RED
from art.imhotep.pixels import Art, Point, Sheet, blank, frames, grid, outline, silhouette

CAT_SKIN = "xpP"
PTAH_SKIN = "feE"
_WALK_FRAMES = 6
_IDLE_SWAYS = (0, 1, 2, 1)
_BABOON_HEAD = """
.........gGGg...........
........gGwGGg..........
......G.gGGGgo.G........
......gG.gggo.Go........
.......ogGGGGgo.........
......vwwwwwwwv.........
....vwwwwwwwwwwv........
...vwwwwwwwwwwwwv.......
..vwwwwvvwuuuuuuuv......
.vwwwwvwwvpkwPPkwv......
vwwwwvwwwvpkkPPkkp......
.uvwvwwwwvppPPPPPPPP....
vwwvvwwwwwvpPPPPPPPPPP..
wwwvuwwwvwvppPPPPPPkPk..
vwwwwuvwwvwwvppppPPPPp..
.vwwwvuvwuvwvpqqqqqqq...
..vwwwuuvuuvwvppppppp...
...vwwvuoguvvwvuuv......
.....vwvogGGGGgo........
.........utTTtu.........
"""


def _legs(figure: Sheet, ramp: str, hips: tuple[Point, Point], width: int, phase: float) -> None:
    """A hind and a front leg, which move against each other. A negative phase stands still."""
    floor = figure.art.height - 1
    for number, (x, y) in enumerate(hips):
        turn = (phase + number / 2) * math.tau
        swing = round(4 * math.sin(turn)) if phase >= 0 else 0
        lift = round(2.4 * max(math.cos(turn), 0)) if phase >= 0 else 0
        knee = x + swing // 2 + (1 if number else -2), (y + floor) // 2
        figure.line(ramp, width, (x, y), knee, (x + swing, floor - lift))
        figure.box(ramp, x + swing - width // 2, floor - lift - 1, width + 1, 2)


def _opposite(phase: float) -> float:
    return phase + 0.5 if phase >= 0 else phase


def baboon(sway: int, phase: float) -> Art:
    figure = Sheet(48, 34)
    if phase < 0:
        figure.line(LINEN, 2, (16, 32), (11, 29), (10, 23), (8 + sway, 19))
        figure.line("Uuv", 3, (31, 20), (32, 32))
        figure.oval(LINEN, 14, 13, 17, 21)
        figure.oval(LINEN, 14, 23, 13, 10)
        figure.line(LINEN, 3, (27, 20), (28, 32))
        figure.put("pPPP..pPPP.pPP", 20, 33)
        figure.put(_BABOON_HEAD, 16, 2 + sway // 2)
        return outline(figure.art)
    figure.line(LINEN, 2, (11, 19), (7, 12), (3, 13 + sway), (2, 19))
    _legs(figure, "Uuv", ((16, 22), (31, 22)), 3, _opposite(phase))
    figure.oval(PINK, 8, 18, 6, 6)
    figure.oval(LINEN, 10, 15, 23, 11)
    _legs(figure, LINEN, ((14, 22), (28, 22)), 4, phase)
    figure.put(_BABOON_HEAD, 22, 2 + sway % 2)
    return outline(figure.art)


def cat(sway: int, phase: float) -> Art:
    """A sphynx: all ears and wrinkles."""
    figure = Sheet(40, 30)
    if phase < 0:
        figure.line(CAT_SKIN, 2, (14, 28), (8, 27), (6, 22), (7 + sway, 17), (5 + 2 * sway, 14))
        figure.oval(CAT_SKIN, 12, 18, 12, 12)
        figure.shape(CAT_SKIN, (19, 13), (25, 13), (26, 21), (25, 29), (21, 29), (16, 20))
        figure.put("x.... x.... x.... x.... x.... xPPxP", 22, 24)
        x, y = 17, 1
    else:
        figure.line(CAT_SKIN, 2, (9, 18), (5, 14), (5 + sway, 8), (8 + sway, 5))
        _legs(figure, "qxp", ((13, 20), (26, 20)), 2, _opposite(phase))
        figure.box(CAT_SKIN, 8, 16, 20, 7, 3)
        _legs(figure, CAT_SKIN, ((11, 20), (24, 20)), 3, phase)
        x, y = 22, 4 + sway % 2
    head = """
        P..........P. PP........PP. PxP......PxP. PxxP....PxxP. pxxPPPPPPxxp. .pPPpppppPPP.
        .pPkkPPPPkkP. gpPTkTPPTkTP. GpPPPPPxPPPP. ..pPPPxPxPP.. ...ppPPPPp... ...nbBbbn....
        .....Gg......
    """
    figure.put(head, x, y)
    return outline(figure.art)


def beetle(sway: int, phase: float) -> Art:
    """Ra's beetle is never without a small sun."""
    figure = Sheet(40, 26)
    for x in 12, 17, 22:
        figure.line("J", 1, (x, 20), (x - 2, 22), (x - 1 - 3 * (phase >= 0), 25))
    figure.oval(MAGIC, 7, 11, 17, 11)
    figure.line("d", 1, (8, 18), (22, 18))
    figure.oval(GOLD, 19, 12, 6, 9)
    figure.oval(LAPIS, 22, 13, 8, 8)
    figure.put("ww wk wk", 26, 15)
    figure.put("CC. C..", 11, 13)
    figure.line("b", 2, (29, 14), (31, 11), (31, 9))
    figure.oval("rOG", 27, 1 + sway // 2, 9, 9)
    if phase >= 0:
        tip = 7 + round(6 * math.sin(phase * 2 * math.tau))
        figure.shape("BCw", (20, 12), (13, tip - 1), (4, tip), (8, tip + 4))
    return outline(figure.art)


def ptah(sway: int, _phase: float = -1) -> Art:
    """Green, wrapped like a mummy, and holding his sceptre in both hands."""
    figure, bob = Sheet(40, 54), sway // 2
    figure.shape(GOLD, (9, 50), (28, 50), (32, 53), (9, 53))
    figure.shape(LINEN, (13, 19), (24, 19), (26, 27), (23, 45), (27, 49), (14, 49), (11, 27))
    for y in range(31, 48, 4):
        figure.line("u", 1, (14, y), (22, y + 1))
    figure.oval(GOLD, 12, 16, 14, 9)
    figure.oval(RED, 14, 16, 10, 6)
    figure.line("g", 2, (29, 12), (29, 49))
    figure.put(".TTTT.. tt.TTTT ...t... .GGGg.. .bBBb.. .GGGg.. .rRRr.. .GGGg..", 26, 8)
    for y in 25, 30:
        figure.line(LINEN, 3, (20, y + 2), (26, y + 1))
        figure.oval(PTAH_SKIN, 27, y - 1, 5, 4)
    head = """
        ....bbbbbb..... ..bbBBBBBbbb... .bbBCCBBbbbbb.. nbBBCBBbbbbbbb. nbbbbbbbbbbbbb.
        nnbbfeeeeeeeee. nnbbfewwwEEEww. nfefeEEEEEEEEE. fEefkkkkEEEkk.. feffeEwkEEEwkE.
        .ffeeEEEEEEEEEE ..ffeEEEfEEEee. ...ffeEEEfffE.. ....ffeeEEEe... .........nbn...
        .........nbn... .........ggg...
    """
    figure.put(head, 11, 3 + bob)
    return outline(figure.art)


def cow(sway: int, phase: float) -> Art:
    figure, nod = Sheet(64, 48), sway // 2
    figure.line(LINEN, 1, (12, 23), (8, 27), (7 - sway, 35))
    figure.oval("345", 5 - sway, 34, 4, 6)
    _legs(figure, "Uuv", ((19, 34), (41, 34)), 4, _opposite(phase))
    figure.oval(PINK, 20, 34, 8, 6)
    figure.box(LINEN, 11, 20, 34, 17, 7)
    _legs(figure, LINEN, ((16, 34), (38, 34)), 5, phase)
    figure.oval("zss", 13, 23, 7, 7)
    figure.oval("zss", 35, 28, 6, 6)
    figure.box(GOLD, 22, 19, 12, 13, 1)
    figure.box(RED, 23, 19, 10, 11)
    figure.put(".T. TwT .T.", 26, 23)
    figure.line("t", 3, (41, 20), (45, 30))
    figure.put(".Gg. GGgo Gggo .kk.", 44, 30)
    figure.oval("rOG", 44, 2 + nod, 9, 9)
    for side in -1, 1:
        horn = ((48 + side * across, y + nod) for across, y in ((3, 13), (7, 9), (7, 4), (8, 1)))
        figure.line(GOLD, 2, *horn)
    figure.oval(PINK, 37, 13 + nod, 7, 4)
    figure.oval(LINEN, 41, 11 + nod, 15, 15)
    figure.box("pPP", 47, 20 + nod, 13, 8, 3)
    figure.put("k......k.. .kkk..kk.. ..Ck..Ck.. ..kk..kk..", 45, 14 + nod)
    figure.put("....x..x ........ x....... .xxxxx..", 50, 22 + nod)
    return outline(figure.art)


def jackal(sway: int, phase: float) -> Art:
    """Slate rather than black, or he would be lost against the night of his level."""
    figure, fur, nod = Sheet(52, 40), "JUu", sway // 2
    figure.line(fur, 4, (11, 21), (6, 23 - sway), (3, 29 - 3 * sway))
    _legs(figure, "KJU", ((16, 25), (33, 25)), 3, _opposite(phase))
    figure.shape(fur, (10, 19), (28, 18), (31, 11), (37, 13), (35, 27), (27, 29), (11, 26))
    _legs(figure, fur, ((13, 25), (30, 26)), 3, phase)
    figure.line(GOLD, 3, (29, 17), (36, 20))
    figure.put("Rr Rr Rr rq r.", 35, 21)
    head = """
        .U....J.......... .UU...JJ......... .UgU..JoJ........ .UgU..JoJ........ .UggU.JoJ........
        .JggUUJJJ........ .JJUUUUUUU....... KJJJJJGGGJU...... KJJJggGkGJJUUUU.. KJJJJJJJJJJJJJJkk
        KKJJJJJJJJJJJJJkk .KKJJJJkwkkkwkK.. ..KKKJJJKKKKK....
    """
    figure.put(grid(head, K="J", J="U", U="u"), 30, 1 + nod)
    return outline(figure.art)


def _materialising(share: float) -> Art:
    """Ptah is built as he would build: course by course, from the ground up."""
    whole = ptah(0)
    art, top = blank(*whole.size), round(whole.height * (1 - share))
    glow = silhouette(whole, "T")
    for y in range(max(top - 14, 0), whole.height):
        if y >= top - 3 or y % 3 == 0:
            source = whole if y >= top else glow
            art.paste(source.crop((0, y, whole.width, y + 1)), (0, y))
    return art


_WALKERS: dict[str, Callable[[int, float], Art]] = {
    "baboon": baboon,
    "cat": cat,
    "beetle": beetle,
    "cow": cow,
    "jackal": jackal,
}


def pictures() -> Iterator[Pixels]:
    for name, draw in (_WALKERS | {"ptah": ptah}).items():
        yield from frames(f"{name}/idle", (draw(sway, -1) for sway in _IDLE_SWAYS))
    for name, draw in _WALKERS.items():
        strides = (draw(n % 3, n / _WALK_FRAMES) for n in range(_WALK_FRAMES))
        yield from frames(f"{name}/move", strides)
    yield from frames("ptah/appear", (_materialising(n / 10) for n in range(11)))
