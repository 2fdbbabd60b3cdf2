"""Translation, through gettext. The shell and each game have a catalogue per language.

A text is translated when it is shown, never when it is declared, so the language switches live.
"""

import gettext
from datetime import date
from functools import lru_cache
from pathlib import Path

from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.words import N_, _, catalogue_in_use, ngettext, use_catalogue, with_thousands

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

__all__ = ["N_", "_", "catalogue_in_use", "ngettext"]


def use_language(language: str, packages: list[Path]) -> None:
    """Translate with the catalogues of these packages. The first that knows a text wins."""
    catalogue = gettext.NullTranslations()
    for package in packages:
        catalogue.add_fallback(catalogue_of(package, language))
    use_catalogue(catalogue)


@lru_cache(maxsize=16)
def language_of(locale: str) -> str:
    """The best that we have for a system's locale, such as `fr_CA`."""
    return next((code for code in LANGUAGES if code[:2] == locale[:2].lower()), SOURCE_LANGUAGE)


number = with_thousands


def clock_time(ticks: int, hundredths: bool = True) -> str:
    """A count of ticks as a time, such as `1:05.25`."""
    seconds, rest = divmod(ticks, TICKS_PER_SECOND)
    whole = f"{seconds // 60}:{seconds % 60:02}"
    # Translators: the mark before hundredths of a second, shown here between two digits.
    mark = _("0.5")[1:-1]
    return f"{whole}{mark}{rest * 100 // TICKS_PER_SECOND:02}" if hundredths else whole


def calendar_date(day: date) -> str:
    """A day as the language writes it, such as `2 January 2030`."""
    # Translators: the twelve months as they stand in a date, with a space between them.
    months = _(
        "January February March April May June July August September October November December"
    )
    month = months.split()[day.month - 1]
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def catalogue_of(package: Path, language: str) -> gettext.NullTranslations:
    path = package / "locale" / f"{language}.mo"
    if not path.exists():
        return gettext.NullTranslations()
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)
