"""Every catalogue is fresh and complete, and the fonts can draw it."""

import gettext
import re

import pytest

from art.build.texts import extract_messages
from pentacade.catalogue import GAMES
from pentacade.shell.assets import PACKAGE_FOLDER, Assets
from pentacade.shell.texts import SHELL_FOLDER, SOURCE_LANGUAGE, languages
from tests.support.player import Player

OWNERS = ["shell", *(game.id for game in GAMES)]


def translations(owner, language):
    """Pairs of each text in the owner's source and what is shown for it, or None."""
    package = SHELL_FOLDER if owner == "shell" else PACKAGE_FOLDER / "games" / owner
    sources = [message.id for message in extract_messages(package) if message.id]
    catalogue = gettext.NullTranslations()
    if language != SOURCE_LANGUAGE:
        with (package / "locale" / f"{language}.mo").open("rb") as file:
            catalogue = gettext.GNUTranslations(file)
        catalogue.add_fallback(Untranslated())
    for source in sources:
        if isinstance(source, str):
            yield source, catalogue.gettext(source)
        else:
            yield from ((source[count > 1], catalogue.ngettext(*source, count)) for count in (1, 5))


class Untranslated(gettext.NullTranslations):
    def gettext(self, _message):
        return None

    def ngettext(self, *_forms):
        return None


def fields(text):
    return set(re.findall(r"\{[^}]*\}", text))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("owner", OWNERS)
def test_every_text_is_translated_with_its_fields_in_letters_that_the_fonts_have(owner, language):
    pairs = list(translations(owner, language))
    assert [source for source, shown in pairs if shown is None] == []
    assert [shown for source, shown in pairs if fields(shown) != fields(source)] == []

    assets = Assets(lambda _request: None, ())
    if owner != "shell":
        assets.open_game(owner)
        pairs += translations("shell", language)
    letters = set("".join(shown for _source, shown in pairs)) - set("\n{}")
    for name in "body", "title":
        assert letters - assets.bundle.fonts[name].advances.keys() == set(), name


def test_the_language_follows_the_system_and_switches_live():
    player = Player(locale="fr-CA")
    player.click("Options")
    player.click("Langue")
    assert "Settings" in player.texts()
    assert "Play" in Player(stored=player.stored, locale="fr-CA").texts()
