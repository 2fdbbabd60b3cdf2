from dataclasses import dataclass, field

import pytest

from pentacade.sim.snapshot import SHARED, digest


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
