"""Translation, through gettext. The shell and each game have a catalogue per language.

A text is translated when it is shown, never when it is declared, so the language switches live.
"""

import gettext
from functools import lru_cache
from pathlib import Path

from pentacade.sim.units import TICKS_PER_SECOND

SOURCE_LANGUAGE = "en"
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português",
    "ru": "Русский",
    "ja": "日本語",
    "zh_CN": "简体中文",
}
"""Each language's code, and its name for itself."""
SHELL_FOLDER = Path(__file__).parent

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


def use_language(language: str, packages: list[Path]) -> None:
    """Translate with the catalogues of these packages. The first that knows a text wins."""
    global _active
    _active = gettext.NullTranslations()
    for package in packages:
        _active.add_fallback(catalogue_of(package, language))


def catalogue_in_use() -> object:
    """Something that is another object whenever `_` may answer differently."""
    return _active


def language_of(locale: str) -> str:
    """The best that we have for a system's locale, such as `fr_CA`."""
    return next((code for code in LANGUAGES if code[:2] == locale[:2].lower()), SOURCE_LANGUAGE)


def number(value: int) -> str:
    """The number with the language's mark between thousands."""
    # Translators: the mark between thousands, shown here between two digits.
    return f"{value:,}".replace(",", _("1,0")[1:-1]) if abs(value) > 999 else str(value)


def clock_time(ticks: int, hundredths: bool = True) -> str:
    """A count of ticks as a time, such as `1:05.25`."""
    seconds, rest = divmod(ticks, TICKS_PER_SECOND)
    whole = f"{seconds // 60}:{seconds % 60:02}"
    # Translators: the mark before hundredths of a second, shown here between two digits.
    mark = _("0.5")[1:-1]
    return f"{whole}{mark}{rest * 100 // TICKS_PER_SECOND:02}" if hundredths else whole


@lru_cache(maxsize=1024)
def _translated(catalogue: gettext.NullTranslations, message: str) -> str:
    return catalogue.gettext(message) if message else ""


def catalogue_of(package: Path, language: str) -> gettext.NullTranslations:
    path = package / "locale" / f"{language}.mo"
    if not path.exists():
        return gettext.NullTranslations()
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)
