"""What a page's address asks for."""

import pytest

from pentacade.hosts.web.address import read_address
from pentacade.shell.app.launch import Launch
from pentacade.sim.errors import InputError


@pytest.mark.parametrize(
    ("query", "launch"),
    [
        ("", Launch()),
        ("?v=123&game=", Launch()),
        ("?game=bread&start=0", Launch("bread")),
        ("?game=bread&start=1&level=a%20b&mode=m&seed=0", Launch("bread", True, "a b", "m", 0)),
    ],
)
def test_an_address_is_a_launch(query, launch):
    assert read_address(query) == launch


def test_a_single_game_site_needs_no_game_in_its_address():
    assert read_address("?start=1", "bread") == Launch("bread", start=True, alone=True)


@pytest.mark.parametrize("seed", ["-1", "1.5", "many", str(2**53), "9" * 40])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InputError, match="The seed must be a whole number"):
        read_address(f"?game=bread&seed={seed}")
