"""What goes into the oven, and which bread comes out."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

INGREDIENTS = ("flour", "milk", "egg", "butter", "yeast", "salt")
FLAVOURINGS = (
    "strawberry", "blueberry", "chocolate", "honey", "cinnamon", "cheese",
    "olive", "rosemary", "garlic", "raisin", "walnut", "lemon",
    "apple", "poppy", "pumpkin", "cherry", "mint", "orange", "sesame", "chilli", "coconut",
)  # fmt: skip


class Bread(NamedTuple):
    """A recipe: a bread, and the flavourings that it needs."""

    id: str
    flavourings: tuple[str, ...]


BREADS = (
    Bread("plain-loaf", ()),
    Bread("strawberry-loaf", ("strawberry",)),
    Bread("honey-bun", ("honey",)),
    Bread("blueberry-muffin", ("blueberry",)),
    Bread("berry-braid", ("strawberry", "blueberry")),
    Bread("chocolate-croissant", ("chocolate",)),
    Bread("cheese-twist", ("cheese",)),
    Bread("walnut-cob", ("walnut",)),
    Bread("garlic-baguette", ("garlic",)),
    Bread("cheesy-garlic-knot", ("cheese", "garlic")),
    Bread("olive-ciabatta", ("olive",)),
    Bread("rosemary-focaccia", ("rosemary",)),
    Bread("lemon-brioche", ("lemon",)),
    Bread("raisin-teacake", ("raisin",)),
    Bread("cinnamon-swirl", ("cinnamon",)),
    Bread("cinnamon-raisin-bagel", ("cinnamon", "raisin")),
    Bread("apple-turnover", ("apple",)),
    Bread("poppy-seed-plait", ("poppy",)),
    Bread("pumpkin-boule", ("pumpkin",)),
    Bread("apple-strudel", ("apple", "cinnamon")),
    Bread("cherry-danish", ("cherry",)),
    Bread("mint-ice-bun", ("mint",)),
    Bread("orange-panettone", ("orange",)),
    Bread("black-forest-roll", ("cherry", "chocolate")),
    Bread("sesame-ring", ("sesame",)),
    Bread("chilli-flatbread", ("chilli",)),
    Bread("coconut-bao", ("coconut",)),
    Bread("firecracker-pretzel", ("chilli", "cheese")),
)
"""The recipe book, in the order in which the campaign offers its breads."""


def bake(flavourings: Collection[str], book: Sequence[Bread] = BREADS) -> Bread:
    """The bread that uses the most of these flavourings; of equals, the latest in the book."""
    possible = [bread for bread in book if all(each in flavourings for each in bread.flavourings)]
    return max(reversed(possible), key=lambda bread: len(bread.flavourings))
