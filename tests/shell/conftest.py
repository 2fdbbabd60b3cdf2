from functools import partial

import pytest

from tests.support.player import Player
from tests.support.toy import TOY


@pytest.fixture
def toy():
    """Opens an app whose only game is the toy. Takes Player's arguments."""
    return partial(Player, games=[TOY])


@pytest.fixture
def playing(toy):
    return toy(game=TOY.id, start=True)
