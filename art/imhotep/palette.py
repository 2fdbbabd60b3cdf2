"""The colours of sprites, one letter each, and the three-tone ramps that shade a material."""

INK = "k"
COLOURS = {
    "k": "#1a0f24",
    "K": "#332848",
    "J": "#4c4268",  # ink, and black fur
    "z": "#84432f",
    "s": "#c0733f",
    "S": "#e8a263",  # skin
    "U": "#625a80",
    "u": "#9a8fae",
    "v": "#d9cfd0",
    "w": "#fff8e8",  # linen and steel
    "o": "#a8641e",
    "g": "#f2b632",
    "G": "#fff09a",  # gold
    "N": "#191a42",
    "n": "#1c2868",
    "b": "#2a4cb0",
    "B": "#4a86e8",
    "C": "#a8dcff",  # lapis
    "d": "#14606c",
    "t": "#1c9c9c",
    "T": "#5af0d8",  # magic
    "q": "#781c3c",
    "r": "#c83040",
    "R": "#ff7058",
    "O": "#ff9c38",  # red and fire
    "x": "#9c4860",
    "p": "#d86870",
    "P": "#f8a898",  # pink
    "f": "#205438",
    "e": "#3c9048",
    "E": "#9ad850",  # green
    "l": "#5c2c8c",
    "m": "#a060e0",
    "M": "#dcb0ff",  # violet
    "1": "#24142a",
    "2": "#3a2130",
    "3": "#553236",
    "4": "#74483c",
    "5": "#966240",  # stone
    "6": "#b8824a",
    "7": "#d8a65a",
    "8": "#f0c878",
    "9": "#ffe9a8",
}

# Shadow, body and light.
SKIN = "zsS"
LINEN = "uvw"
STEEL = "Uuv"
GOLD = "ogG"
LAPIS = "nbB"
MAGIC = "dtT"
RED = "qrR"
PINK = "xpP"
GREEN = "feE"
VIOLET = "lmM"
BLACK = "kKJ"
SAND = "678"
