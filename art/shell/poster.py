"""The cut and the dark foot that all posters on the launcher's cards share."""

from art.build.declare import Picture
from art.vector.paint import Svg, clip, fill, linear
from art.vector.shapes import Box, rectangle

CARD = Box.centred(280, 465)
CARD_RADIUS = 25
FOOT_HEIGHT = 145
FOOT_COLOUR = "#160c28"


def poster(drawing: Svg) -> Picture:
    """A game's `poster`, from a drawing that covers `CARD` and has its origin at the centre.

    The launcher writes the logo and genre over the foot, so keep the hero above y = 100.
    """
    fade = linear((FOOT_COLOUR, 0), (FOOT_COLOUR, 0.92, 0.4), FOOT_COLOUR)
    top = CARD.top + CARD.height - FOOT_HEIGHT
    foot = fill(rectangle(CARD.left, top, CARD.width, FOOT_HEIGHT), fade)
    return Picture("poster", clip(rectangle(*CARD, CARD_RADIUS), drawing + foot), CARD, trim=False)
