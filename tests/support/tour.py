"""Ways to begin a tour part of the way along."""

from pentacade.games.roadhouse.rules.tour.bars import BARS
from pentacade.games.roadhouse.rules.tour.world import HEARTS, open_bar

BAR_IDS = [bar.id for bar in BARS]


def jump_to(tour, bar_id, *perks):
    """Put a tour at the opening of a bar, and give that fight."""
    tour.stop, tour.road_ticks, tour.offer = BAR_IDS.index(bar_id), 0, ()
    tour.fight = open_bar(BARS[tour.stop], tour.dice, [HEARTS] * len(tour.fight.heroes), perks)
    return tour.fight


def clear_the_bar(tour):
    """The fight is won on the next tick."""
    tour.fight.drunks, tour.fight.outside = [], []
