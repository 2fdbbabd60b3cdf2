"""How a game names what it draws: places, colours, and the frames of a sheet."""

import re
from dataclasses import dataclass
from functools import lru_cache

from pentacade.maker.errors import GameError

Colour = str | tuple[int, int, int]
"""`"#ffd23c"`, `"#fd3"` or `(255, 210, 60)`."""

WHITE = "#ffffff"
_FARTHEST = 1e9


@dataclass(frozen=True, slots=True)
class Sheet:
    """A picture that is a grid of equal frames, numbered from 0 along each row."""

    picture: str
    columns: int
    rows: int = 1

    def __post_init__(self) -> None:
        if not all(isinstance(count, int) and count > 0 for count in (self.columns, self.rows)):
            raise GameError(
                "A Sheet's columns and rows are whole numbers from 1; count its frames."
            )


def check_figures(*figures: float) -> None:
    """Refuses here, at the maker's line, what would otherwise break a host's painter."""
    for figure in figures:
        if not (isinstance(figure, int | float) and -_FARTHEST < figure < _FARTHEST):
            raise GameError(f"{figure!r:.40} cannot be a place or a size; give an ordinary number.")


@lru_cache(maxsize=512)
def packed(colour: Colour) -> int:
    """A colour as 0xRRGGBB."""
    match colour:
        case str() if re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
            digits = colour[1:]
            return int(digits if len(digits) == 6 else "".join(2 * each for each in digits), 16)
        case (red, green, blue) if all(0 <= part <= 255 for part in (red, green, blue)):
            return int(red) << 16 | int(green) << 8 | int(blue)
    raise GameError(f'{colour!r} is not a colour; write one as "#ffd23c" or (255, 210, 60).')
