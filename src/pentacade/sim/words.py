"""Marks texts for translation, and translates them, down here where errors are worded.

`shell.texts` chooses the catalogue. Until it does, as on the command line, all is in English.
"""

import gettext
from functools import lru_cache

_active = gettext.NullTranslations()


def _(message: str) -> str:
    """The message in the player's language."""
    return _translated(_active, message)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name for it)
    """Marks a text for the catalogue where it is declared. Pass it through `_` to show it."""
    return message


def ngettext(one: str, many: str, count: int) -> str:
    """The translation of the singular or the plural, whichever suits the count."""
    return _active.ngettext(one, many, count)


def with_thousands(value: int) -> str:
    """The number with the language's mark between thousands."""
    # Translators: the mark between thousands, shown here between two digits.
    return f"{value:,}".replace(",", _("1,0")[1:-1])


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _active
    _active = catalogue


def catalogue_in_use() -> object:
    """Something that is another object whenever `_` may answer differently."""
    return _active


@lru_cache(maxsize=1024)
def _translated(catalogue: gettext.NullTranslations, message: str) -> str:
    return catalogue.gettext(message) if message else ""
