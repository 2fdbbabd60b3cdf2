"""The story: the introduction, what the tutors and Imhotep say, and the ending."""

from enum import StrEnum, auto
from typing import NamedTuple

from pentacade.games.imhotep.rules.layout import Kind
from pentacade.shell.texts import N_

IMHOTEP, TUTOR = "imhotep", "tutor"
"""Who speaks. A map may give any block to any tutor."""

SPEAKERS = {
    IMHOTEP: N_("Imhotep"),
    "baboon": N_("Thoth’s baboon"),
    "cat": N_("Bastet’s cat"),
    "beetle": N_("Ra’s beetle"),
    "ptah": N_("Ptah"),
    "cow": N_("Hathor’s cow"),
    "jackal": N_("Anubis’s jackal"),
}


class Line(NamedTuple):
    """One thing that a tutor or Imhotep says."""

    speaker: str
    text: str


class Page(NamedTuple):
    """One picture of the story, with its words."""

    tableau: str
    text: str
    pose: str = ""
    """Imhotep's, if he is in the picture."""


def _exchange(*texts: str) -> tuple[Line, ...]:
    """The tutor speaks first, and they take turns."""
    return tuple(Line((TUTOR, IMHOTEP)[number % 2], text) for number, text in enumerate(texts))


LESSONS = {
    Kind.SIMPLE: _exchange(
        N_("Parcel for Imhotep! Sorry I’m late. The address just said “under the big triangle”."),
        N_("A talking baboon. So the air is running out already."),
        N_("It’s a ring, from Thoth. It keeps torches lit and makes stone blocks out of nothing."),
        N_("Out of NOTHING? I had two million of those dragged here by hand."),
        N_("Yes, we all watched. Sign here."),
    ),
    Kind.TIMED: _exchange(
        N_("Bastet sends you a block. It loves you for four seconds, then it leaves."),
        N_("Why would anyone design that?"),
        N_("It was modelled on me."),
    ),
    Kind.ONCE: _exchange(
        N_("Make way! Ra’s messenger! I roll the SUN across the sky!"),
        N_("That is a very small sun. And it smells."),
        N_("I’m in training. Here: this block lasts until you step off it. Never look back!"),
    ),
    Kind.BOUNCY: _exchange(
        N_("I knocked this off Bastet’s shelf. It came back up."),
        N_("So you are giving it to me?"),
        N_("Eleven times I knocked it off. Get it out of my sight."),
    ),
    Kind.HORIZONTAL: _exchange(
        N_("Me again! Two parcels, but I dropped one in the cistern. This one goes sideways."),
        N_("I spent twenty years building ramps."),
        N_("And lovely ramps they were. Did they sail through wards? Mind the gap!"),
    ),
    Kind.VERTICAL: _exchange(
        N_("Found the other parcel! It was on the ceiling. Thoth calls it a “lift”."),
        N_("It is the same block, turned on its side."),
        N_("That is why he is the god of wisdom and you are in a tomb."),
    ),
    Kind.EXPLODING: _exchange(
        N_("Son. You never write, you never pray, and now I hear you’ve been buried."),
        N_("Father! I have it all under control."),
        N_("I made the world with a word. For cracked walls, the word is BOOM. Stand well back."),
        N_("But I built those walls!"),
        N_("I know, son. That’s why they’re cracked."),
    ),
    Kind.CELL: _exchange(
        N_("There you are, dear! So thin! Hathor sends a little something. It’s alive."),
        N_("Is it cheese?"),
        N_("It was. Now it grows, even into wards. Don’t let it wall you in: it’s a hugger."),
    ),
    Kind.PORTAL: _exchange(
        N_("IMHOTEP. Anubis has had you down as dead since Tuesday. You are spoiling his figures."),
        N_("I am trying to leave. Who’s a good boy?"),
        N_("...I am. Take the staff entrance: step on blue, come out on orange. Tell no one."),
    ),
}


class Topic(StrEnum):
    """A thing in a room on which Imhotep remarks, once."""

    SPIKES = auto()
    SAW = auto()
    MOVING_SAW = "moving-saw"
    SHOOTER = auto()
    SNAKE = auto()
    WARD = auto()
    CRACKED = auto()
    ANKH = auto()
    SCARAB = auto()
    CHOOSING = auto()
    SURVEYING = auto()
    REWINDING = auto()
    QUARRY = auto()
    WATER_CLOCK = "water-clock"
    TREASURY = auto()
    PAR = auto()


REMARKS = {
    Topic.SPIKES: N_("Spikes, my own design. Three touches, and it is back to the start."),
    Topic.SAW: N_("Saws. I asked for sharp ones, and for once somebody listened."),
    Topic.MOVING_SAW: N_("A saw on a rail turns back when it meets a block."),
    Topic.SHOOTER: N_("Darts. I was so proud of those. A block in the way will stop them."),
    Topic.SNAKE: N_("A snake keeps to its own floor, and cannot resist a fresh block."),
    Topic.WARD: N_("Wards: the priests’ idea. No block can be placed in that hatched air."),
    Topic.CRACKED: N_("Cracked stone. One good bang would bring it down."),
    Topic.ANKH: N_("An ankh restores health. As my doctor, I prescribe it."),
    Topic.SCARAB: N_("A golden scarab! I can leave without it. But I was never paid."),
    Topic.QUARRY: N_("The quarry. Every block upstairs came out of this hole."),
    Topic.WATER_CLOCK: N_("My water clock. It loses an hour a day, and the odd apprentice."),
    Topic.TREASURY: N_("The treasury. I can smell my wages from here."),
    Topic.PAR: N_("Any fool can get out with plenty of blocks. An architect does it in par."),
}
"""What Imhotep says on first meeting each. The other topics are controls, which vary by device."""

INTRODUCTION = (
    Page(
        "built",
        N_("Imhotep, architect, doctor, vizier and high priest, built a tomb no one could escape."),
        "cheer",
    ),
    Page(
        "built",
        N_("Pharaoh adored it. “And who else knows its secrets?” he asked. “Only me, sire!”"),
        "idle",
    ),
    Page(
        "funeral",
        N_(
            "It was the only stupid thing Imhotep ever said. At the funeral, they gave him a drink."
        ),
        "idle",
    ),
    Page(
        "sealed",
        N_("He woke with a sore head. The wall read: “Here lies Pharaoh. Also his architect.”"),
        "down",
    ),
    Page(
        "sealed",
        N_("But Pharaoh had forgotten whom he was burying. Imhotep would get out. And get even."),
        "idle",
    ),
)

ENDING = (
    Page("title", N_("Just before dawn, the tomb no one could escape went “pop”."), ""),
    Page(
        "freedom",
        N_("Pharaoh had wanted two things: his secrets kept, and eternal peace and quiet."),
        "idle",
    ),
    Page("freedom", N_("Guided tours now leave every ten minutes. Children go free."), "cheer"),
    Page("freedom", N_("For those who want more, the Architect’s Trials are now open."), "idle"),
    Page("freedom", N_("Thank you for playing! Please exit through the gift shop."), "cheer"),
)

TRIALS = (
    Page(
        "freedom",
        N_("The tours made a fortune. None of it reached Imhotep, who had never been paid."),
        "idle",
    ),
    Page("plan", N_("At last he found out why. Pharaoh had taken the wages with him."), "idle"),
    Page(
        "plan",
        N_("They lay under three floors that Imhotep had dug for fun, to be as hard as he could."),
        "idle",
    ),
    Page(
        "title",
        N_("He called them the Architect’s Trials. He put the ring back on, and bought a ticket."),
        "cheer",
    ),
)

EPILOGUE = (
    Page(
        "treasury",
        N_("There were his wages: twenty years of bread and beer. They had not kept."),
        "idle",
    ),
    Page(
        "treasury",
        N_("On the gold lay a note from Pharaoh: “For whoever gets this far. Ha, ha.”"),
        "idle",
    ),
    Page(
        "treasury",
        N_("Imhotep took the lot, and built himself a bungalow with a great many doors."),
        "cheer",
    ),
)
