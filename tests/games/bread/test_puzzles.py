"""Our later levels need a plan: a player who presses whichever button comes next does not win."""

import pytest

from pentacade.games.bread.campaign import our_entry
from tests.support.bread_novice import Novice

PUZZLES = "n", "o", "p", "q", "t", "u", "v", "w", "x", "z", "za", "zb", "zc"


def novice_in(letter):
    return Novice(our_entry(f"levels-{letter}").level.layout)


@pytest.mark.sweep
@pytest.mark.parametrize("letter", PUZZLES)
def test_pressing_whichever_button_comes_next_does_not_win(letter):
    novice = novice_in(letter)
    assert not novice.wins()
    assert novice.tried


@pytest.mark.sweep
@pytest.mark.parametrize("letter", ["m", "s", "y"])
def test_the_same_player_wins_the_levels_that_teach_and_they_need_no_words(letter):
    assert novice_in(letter).wins()
    assert not our_entry(f"levels-{letter}").level.hint
