from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import pytest

from pentacade.sim.snapshot import SHARED, Added, StoredAs, digest


@dataclass
class State:
    things: object
    level: object = field(default=None, metadata=SHARED)


def test_the_digest_sees_every_field_but_the_shared_ones():
    assert digest(State([1, State(2)])) != digest(State([1, State(3)]))
    assert digest(State(1, level="a")) == digest(State(1, level="b"))


@pytest.mark.parametrize("value", [0.5, {(1, 2)}, iter(())])
def test_what_differs_between_platforms_is_refused(value):
    with pytest.raises(TypeError, match="cannot be part of deterministic state"):
        digest(State([value]))


class Place(NamedTuple):
    x: int


class LaterPlace(NamedTuple):
    across: int
    up: Added[int] = 0
    away: Added[int] = 0


@dataclass(slots=True)
class LaterState:
    parts: Annotated[object, StoredAs("things")]
    dash_ticks: Added[int] = 0
    crates: Added[list[int]] = field(default_factory=list)


def test_a_renamed_field_and_an_unused_added_one_change_no_digest():
    assert digest(LaterState([LaterPlace(4)])) == digest(State([Place(4)]))


def test_an_added_field_counts_once_it_is_used():
    states = [
        LaterState(LaterPlace(4)),
        LaterState(LaterPlace(4), dash_ticks=1),
        LaterState(LaterPlace(4), crates=[1]),
        LaterState(LaterPlace(4, up=1)),
        LaterState(LaterPlace(4, away=1)),
    ]
    assert len(set(map(digest, states))) == len(states)


def test_an_added_field_needs_a_default():
    @dataclass
    class Forgetful:
        dash_ticks: Added[int]

    with pytest.raises(TypeError, match="dash_ticks is Added, so it needs a default"):
        digest(Forgetful(0))
