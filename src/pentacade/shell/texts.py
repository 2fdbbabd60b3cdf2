"""Translation, through gettext. The shell and each game have a catalogue per language.

A text is translated when it is shown, never when it is declared, so the language switches live.
"""

import gettext
from functools import cache, lru_cache
from pathlib import Path

from pentacade.sim.units import TICKS_PER_SECOND

SOURCE_LANGUAGE = "en"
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
        _active.add_fallback(_catalogue(package, language))


def catalogue_in_use() -> object:
    """Something that is another object whenever `_` may answer differently."""
    return _active


@cache
def languages() -> dict[str, str]:
    """Each language's code, and its name for itself."""
    own_name = N_("English")  # translators put their language's name here
    codes = [SOURCE_LANGUAGE, *sorted(path.stem for path in SHELL_FOLDER.glob("locale/*.mo"))]
    return {code: _catalogue(SHELL_FOLDER, code).gettext(own_name) for code in codes}


def language_of(locale: str) -> str:
    """The best that we have for a system's locale, such as `fr_CA`."""
    code = locale[:2].lower()
    return code if code in languages() else SOURCE_LANGUAGE


def number(value: int) -> str:
    """The number with the language's mark between thousands."""
    # Translators: the mark between thousands, shown here between two digits.
    return f"{value:,}".replace(",", _("1,0")[1:-1]) if abs(value) > 999 else str(value)


def clock_time(ticks: int, hundredths: bool = True) -> str:
    """A count of ticks as a time, such as `1:05.25`."""
    seconds, rest = divmod(ticks, TICKS_PER_SECOND)
    whole = f"{seconds // 60}:{seconds % 60:02}"
    return f"{whole}.{rest * 100 // TICKS_PER_SECOND:02}" if hundredths else whole


@lru_cache(maxsize=1024)
def _translated(catalogue: gettext.NullTranslations, message: str) -> str:
    return catalogue.gettext(message) if message else ""


def _catalogue(package: Path, language: str) -> gettext.NullTranslations:
    path = package / "locale" / f"{language}.mo"
    if not path.exists():
        return gettext.NullTranslations()
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)
