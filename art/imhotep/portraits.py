"""The faces beside a dialog. Each has a frame with its mouth shut, and one talking."""

from collections.abc import Callable, Iterator

from art.build.declare import Pixels
from art.imhotep.palette import BLACK, GOLD, LAPIS, LINEN, MAGIC, PINK, RED, SKIN
from art.imhotep.pixels import Art, Sheet, frames, outline
from art.imhotep.tutors import CAT_SKIN, PTAH_SKIN

SIZE_PX = 60
_KOHL_EYE = "..kkkkkk. kkwwwkkwk ..wwwkkw. ...kkkkk."


def _collar(face: Sheet, top: int, *ramps: str) -> None:
    for number, ramp in enumerate(ramps):
        inset = number * 3
        face.oval(ramp, 10 + inset, top, 40 - 2 * inset, 22 - inset)


def _mouth(face: Sheet, y: int, talking: bool, line: str = "k", half: int = 5) -> None:
    if talking:
        face.oval("q", 31 - half, y - 1, 2 * half - 2, 6)
        face.box("R", 28, y + 3, 4, 2)
    else:
        face.line(line, 1, (29 - half, y - 1), (31 - half, y + 1), (30, y + 1))


def _imhotep(face: Sheet, talking: bool) -> None:
    face.box(RED, 4, 47, 52, 20, 9)
    _collar(face, 39, GOLD, MAGIC, GOLD, SKIN)
    face.box(LAPIS, 12, 4, 36, 34, 14)
    face.oval(SKIN, 10, 25, 6, 9)
    face.put("G. Gg go", 11, 34)
    face.box(SKIN, 15, 15, 30, 31, 11)
    face.box(GOLD, 12, 15, 36, 5, 1)
    face.put(".GG GGT GTT .Gt ..g", 27, 13)
    face.put(_KOHL_EYE, 17, 27)
    face.put("zs .z", 28, 33)
    _mouth(face, 39, talking, "z")
    face.box(LAPIS, 28, 45, 4, 8, 1)
    face.symmetric = False
    face.put(".kkkkkk kk.....", 19, 24)
    face.put(".kkkk.. k....kk", 34, 22)
    face.put("..CC CCC. C...", 19, 8)


def _baboon(face: Sheet, talking: bool) -> None:
    face.oval("Uuv", 5, 38, 50, 40)
    _collar(face, 41, GOLD, MAGIC)
    for left, top in (5, 31), (3, 23), (7, 15):
        face.oval(LINEN, left, top, 24, 17)
    face.oval(LINEN, 12, 11, 36, 36)
    face.oval(GOLD, 20, 0, 20, 13)
    face.oval("#00000000", 22, -2, 16, 11)
    face.oval("gGw", 25, 0, 10, 10)
    face.box(PINK, 19, 22, 22, 12, 4)
    face.box("pPP", 22, 29, 16, 21, 6)
    face.put("uuuuuuu.... .uuuuuuuuuu ...wwkk.... ...wwkk.... ....xxx....", 19, 21)
    face.line("p", 1, (26, 29), (25, 36))
    face.put("kk. .kk", 26, 38)
    _mouth(face, 44, talking, "q")


def _cat(face: Sheet, talking: bool) -> None:
    face.oval(CAT_SKIN, 14, 42, 32, 34)
    face.box(LAPIS, 20, 46, 20, 6, 2)
    face.oval(GOLD, 27, 50, 6, 7)
    face.shape(CAT_SKIN, (5, 1), (16, 6), (25, 18), (13, 29), (7, 17))
    face.shape("qxx", (8, 6), (15, 10), (20, 18), (13, 23))
    face.shape("pPP", (20, 15), (30, 14), (30, 48), (23, 46), (13, 37), (11, 28))
    for y, half in (18, 6), (21, 8), (24, 4):
        face.line("p", 1, (30 - half, y - 1), (30, y))
    face.put("kkk....... .kkkkkkkk. .kTTTkkTTk ..kTTkkTTk ...ktkktk. ....kkkk..", 15, 27)
    face.put("xxx .xx ..x ..x", 27, 36)
    _mouth(face, 41, talking, "x", 4)
    face.symmetric = False
    face.put(".Gg. G..g G..o .go.", 5, 19)


def _beetle(face: Sheet, talking: bool) -> None:
    face.oval(MAGIC, 3, 28, 54, 50)
    face.oval(GOLD, 9, 24, 42, 34)
    face.oval("rOG", 20, 0, 20, 20)
    face.line(LAPIS, 3, (22, 28), (15, 19), (16, 11), (20, 8))
    face.oval(LAPIS, 11, 23, 38, 31)
    face.oval("vww", 15, 29, 13, 14)
    face.oval("k", 20, 33, 7, 8)
    face.put("ww ww", 22, 34)
    _mouth(face, 47, talking)


def _ptah(face: Sheet, talking: bool) -> None:
    face.box(LINEN, 4, 46, 52, 22, 9)
    _collar(face, 39, GOLD, RED, GOLD, PTAH_SKIN)
    face.oval(PTAH_SKIN, 10, 23, 7, 11)
    face.box(LAPIS, 14, 3, 32, 28, 13)
    face.box("eEE", 15, 16, 30, 30, 10)
    face.put("..wwwwww.. wwwwwwwwww wv.....vvv", 17, 21)
    face.put(_KOHL_EYE, 17, 26)
    face.put("..e ..e .e. fe. .ff", 27, 30)
    face.put("..e .e. e..", 21, 34)
    face.line("e", 1, (24, 18), (30, 18))
    _mouth(face, 39, talking, "f")
    face.box(LAPIS, 27, 45, 6, 13)
    face.box(GOLD, 26, 56, 8, 3)


def _cow(face: Sheet, talking: bool) -> None:
    face.oval("Uuv", 9, 42, 42, 34)
    _collar(face, 40, GOLD, MAGIC)
    face.oval("rOG", 22, 0, 16, 16)
    face.line(GOLD, 3, (23, 19), (16, 14), (15, 7), (17, 3), (14, 0))
    face.oval(LINEN, 1, 20, 17, 9)
    face.oval("p", 4, 23, 11, 4)
    face.box("vww", 15, 15, 30, 31, 11)
    face.put("k.k..... .kkkkkk. kkCCkkwk .kwwkkkk ..wwkkk. ...kkk..", 17, 25)
    face.box("pPP", 15, 36, 30, 18, 8)
    face.oval("x", 22, 40, 4, 3)
    _mouth(face, 47, talking, "x", 7)
    face.symmetric = False
    face.oval("zss", 31, 16, 10, 7)


def _jackal(face: Sheet, talking: bool) -> None:
    face.oval(BLACK, 8, 44, 44, 34)
    _collar(face, 39, GOLD, RED, GOLD)
    face.shape("KJU", (13, 0), (20, 7), (26, 21), (15, 27), (12, 14))
    face.shape("oog", (15, 6), (19, 11), (22, 20), (16, 21))
    face.shape("KJU", (22, 18), (30, 17), (30, 53), (25, 52), (21, 42), (13, 34), (15, 24))
    face.put("gggg...... ..gGGGGg.. ...GGkkGg. ....GkkGGg .....gggg.", 16, 27)
    face.line("U", 1, (27, 32), (26, 41))
    face.box("k", 27, 42, 6, 4, 1)
    _mouth(face, 49, talking, "k", 4)
    face.put("w w", 26, 49)


_FACES: dict[str, Callable[[Sheet, bool], None]] = {
    "imhotep": _imhotep,
    "baboon": _baboon,
    "cat": _cat,
    "beetle": _beetle,
    "ptah": _ptah,
    "cow": _cow,
    "jackal": _jackal,
}


def portrait(name: str, talking: bool) -> Art:
    face = Sheet(SIZE_PX, SIZE_PX)
    face.symmetric = True
    _FACES[name](face, talking)
    framed = Sheet(SIZE_PX + 8, SIZE_PX + 10)
    framed.box("4", 0, 0, SIZE_PX + 8, SIZE_PX + 10)
    framed.oval("5", 1, 2, SIZE_PX + 6, SIZE_PX + 6)
    framed.oval("6", 6, 7, SIZE_PX - 4, SIZE_PX - 4)
    framed.put(outline(face.art), 3, 6)
    for inset, letter in enumerate("kGok"):
        far_x, far_y = SIZE_PX + 7 - inset, SIZE_PX + 9 - inset
        corners = (inset, inset), (far_x, inset), (far_x, far_y), (inset, far_y), (inset, inset)
        framed.line(letter, 1, *corners)
    return framed.art


def pictures() -> Iterator[Pixels]:
    for name in _FACES:
        faces = portrait(name, False), portrait(name, True)
        yield from frames(f"portrait/{name}", faces, stands=False)
