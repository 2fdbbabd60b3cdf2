"""One weight of a font family from a `fontpkg-*` package, and its kerning."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import fontpkg
from fontTools.ttLib import TTFont

from pentacade.sim.errors import InputError

PAIR_ADJUSTMENT = 2
EXTENSION = 9


@dataclass(frozen=True)
class Typeface:
    """One weight of a font family."""

    family: str
    weight: int = 400
    em_px: int = 0
    """Set it to have the built font redrawn as pixels, this many to the em."""

    @property
    def path(self) -> Path:
        try:
            return Path(fontpkg.path(self.family, self.weight))
        except fontpkg.FontpkgError:
            raise InputError(
                f"There is no {self.family} at weight {self.weight}; add its fontpkg package "
                "to the `art` extra in pyproject.toml, and ask for a weight that it has."
            ) from None

    @property
    def licence(self) -> str:
        return (self.path.parent.parent / "LICENSE").read_text(encoding="utf-8")

    @property
    def slug(self) -> str:
        return f"{fontpkg.slugify(self.family)}-{self.weight}"


class Kerning:
    """Looks pairs of glyphs up in the `kern` feature of a static font."""

    def __init__(self, font: TTFont) -> None:
        self._lookups = [list(_pair_tables(lookup)) for lookup in _kern_lookups(font)]

    def between(self, first: str, second: str) -> int:
        """What to add to the first glyph's advance, in font units."""
        total = 0
        for tables in self._lookups:
            found = (_adjustment(table, first, second) for table in tables)
            total += next((amount for amount in found if amount is not None), 0)
        return total


def _kern_lookups(font: TTFont) -> list[Any]:
    if "GPOS" not in font:
        return []
    layout = font["GPOS"].table
    features = [each for each in layout.FeatureList.FeatureRecord if each.FeatureTag == "kern"]
    indices = {index for each in features for index in each.Feature.LookupListIndex}
    return [layout.LookupList.Lookup[index] for index in sorted(indices)]


def _pair_tables(lookup: Any) -> Iterator[Any]:
    for table in lookup.SubTable:
        inner = table.ExtSubTable if lookup.LookupType == EXTENSION else table
        if inner.LookupType == PAIR_ADJUSTMENT:
            yield inner


def _adjustment(table: Any, first: str, second: str) -> int | None:
    """One table's kerning of a pair, or None if the next table is to be asked."""
    if first not in table.Coverage.glyphs:
        return None
    if table.Format == 1:
        pairs = table.PairSet[table.Coverage.glyphs.index(first)].PairValueRecord
        record = next((pair for pair in pairs if pair.SecondGlyph == second), None)
    else:
        row = table.Class1Record[table.ClassDef1.classDefs.get(first, 0)]
        record = row.Class2Record[table.ClassDef2.classDefs.get(second, 0)]
    return None if record is None else int(getattr(record.Value1, "XAdvance", 0))
