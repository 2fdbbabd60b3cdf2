"""The words for the tour's bars, bosses and perks."""

from typing import NamedTuple

from pentacade.games.roadhouse.rules.cast import Boss
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.shell.texts import N_

BAR_NAMES = {
    "suds": N_("Suds & Duds"),
    "pocket": N_("Corner Pocket"),
    "rodeo": N_("Eight Seconds"),
    "hogs": N_("Hog Heaven"),
    "smokehouse": N_("Smokehouse"),
    "barn": N_("The Hayloft"),
    "paddle": N_("River Belle"),
    "dugout": N_("The Dugout"),
    "brewery": N_("Bottleneck"),
    "disco": N_("Glitterball"),
    "pier": N_("Pier’s End"),
    "mansion": N_("Gilded Lily"),
}
"""Their neon signs are pictures, and show them in English."""

BAR_HINTS = {
    "suds": N_("Everything slides on the wet floor. Even a keg goes right across."),
    "pocket": N_("A cushion turns a shot, and each bank adds its damage again."),
    "rodeo": N_("The bull floors whoever is near. Hit it to set it off."),
    "hogs": N_("Stand behind furniture: Diesel trips over it. Hit him while he is down."),
    "smokehouse": N_("Kick over a grill for double damage, but mind the flare-ups."),
    "barn": N_("The dancers keep to their steps. Shoot through the gaps."),
    "paddle": N_("When the bell rings, the deck tips and all that is loose slides."),
    "dugout": N_("Slugger bats back a first shot. Stay where you are and kick it again."),
    "brewery": N_("The belt moves furniture, drunks and you, one cell a second."),
    "disco": N_("Keep off the red squares. They stun drunks, and they hurt you."),
    "pier": N_("These drunks are tough. Knock one into a hole and he is gone."),
    "mansion": N_("Hit a winch while the Colonel is under a chandelier. Then hit him."),
}
BOSS_TEMPERS = {Boss.BIKER: N_("Charges"), Boss.SLUGGER: N_("Bats"), Boss.OWNER: N_("Stomps")}
BOSS_TAUNTS = {
    Boss.BIKER: N_("Nothing stops me on my feet!"),
    Boss.SLUGGER: N_("Pitch it here!"),
    Boss.OWNER: N_("Mind my chandeliers!"),
}


class PerkWords(NamedTuple):
    """A perk as its card describes it."""

    name: str
    effect: str


# fmt: off
PERKS = {
    Perk.REBOUND: PerkWords(N_("Rebound"),
        N_("A shot comes back off a wall. Kick it again for double damage.")),
    Perk.SKITTLES: PerkWords(N_("Skittles"),
        N_("Every shot flies on through the drunks that it hits.")),
    Perk.DOMINO: PerkWords(N_("Domino"),
        N_("Kick one piece into another, and that flies on for double damage.")),
    Perk.TAILWIND: PerkWords(N_("Tailwind"),
        N_("Everything flies four cells further, even an amp.")),
    Perk.SHARPSHOOTER: PerkWords(N_("Sharpshooter"),
        N_("A shot gains 1 damage for every two cells that it flies.")),
    Perk.POINT_BLANK: PerkWords(N_("Point blank"),
        N_("Double damage from two cells away or less.")),
    Perk.COUNTER: PerkWords(N_("Counterpunch"),
        N_("Double damage on a drunk who is winding up, or has just missed.")),
    Perk.MATADOR: PerkWords(N_("Matador"),
        N_("A drunk who misses you takes 3 damage, and is dazed twice as long.")),
    Perk.MULE: PerkWords(N_("Mule kick"),
        N_("Hits send a drunk back three cells. If he crashes, he takes 3 more.")),
    Perk.BELL_RINGER: PerkWords(N_("Bell ringer"),
        N_("A hit stuns for long enough to line up the next.")),
    Perk.SPLINTERS: PerkWords(N_("Splinters"),
        N_("A hit deals 3 damage to every other drunk within three cells.")),
    Perk.HOT_STREAK: PerkWords(N_("Hot streak"),
        N_("After four hits in a row, shots burn for double damage until you miss.")),
    Perk.SECOND_WIND: PerkWords(N_("Second wind"),
        N_("Every twelfth hit in a row gives you back a heart.")),
    Perk.STURDY: PerkWords(N_("Built to last"),
        N_("Furniture survives its first flight, and can be kicked again.")),
    Perk.ROADIE: PerkWords(N_("Roadie"),
        N_("Bars have heavier furniture, which hits harder and drops sooner.")),
    Perk.CHARMER: PerkWords(N_("Charmer"),
        N_("Customers duck your shots and cheer them on, for 3 more damage each.")),
    Perk.QUICK_FEET: PerkWords(N_("Quick feet"),
        N_("You walk a quarter faster.")),
    Perk.JACKET: PerkWords(N_("Leather jacket"),
        N_("One more heart, for the rest of the tour.")),
}
# fmt: on
