"""Every catalogue is fresh and complete, and the fonts can draw it."""

import ast
import gettext
import re
from datetime import date
from functools import cache

import pytest

from art.build.texts import extract_messages
from pentacade.catalogue import GAMES
from pentacade.hosts.desktop.directions import runs_of
from pentacade.hosts.web.build.languages import language_of_file
from pentacade.shell.assets import PACKAGE_FOLDER, SHELL_BUNDLE, Assets, script_fonts
from pentacade.shell.draw.text import Font, fit, wrap
from pentacade.shell.host.events import Loaded
from pentacade.shell.host.requests import Load
from pentacade.shell.texts import (
    LANGUAGES,
    SHELL_FOLDER,
    SOURCE_LANGUAGE,
    calendar_date,
    clock_time,
    ngettext,
    number,
    use_language,
)
from tests.support.places import SHELL_PLACES
from tests.support.player import Player

OWNERS = ["shell", *(game.id for game in GAMES)]


@cache
def sources_of(package):
    return [message.id for message in extract_messages(package) if message.id]


def translations(owner, language):
    """Pairs of each text in the owner's source and what is shown for it, or None."""
    package = SHELL_FOLDER if owner == "shell" else PACKAGE_FOLDER / "games" / owner
    catalogue = gettext.NullTranslations()
    if language != SOURCE_LANGUAGE:
        with (package / "locale" / f"{language}.mo").open("rb") as file:
            catalogue = gettext.GNUTranslations(file)
        catalogue.add_fallback(Untranslated())
    for source in sources_of(package):
        if isinstance(source, str):
            yield source, catalogue.gettext(source)
        else:
            yield from ((source[1], catalogue.ngettext(*source, count)) for count in (1, 2, 5))


def test_no_text_is_marked_inside_an_f_string_where_python_3_11_cannot_extract_it():
    sources = (path.read_text("utf-8") for path in PACKAGE_FOLDER.rglob("*.py"))
    trees = (ast.parse(source) for source in sources if re.search(r"""f["'].*_\(""", source))
    strings = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
    assert [
        text for text in map(ast.unparse, strings) if re.search(r"""\b_\(\\?["']""", text)
    ] == []


class Untranslated(gettext.NullTranslations):
    def gettext(self, _message):
        return None

    def ngettext(self, *_forms):
        return None


def fields(text):
    return set(re.findall(r"\{[^}]*\}", text))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("owner", OWNERS)
def test_every_text_is_translated_with_its_fields_in_letters_that_the_fonts_have(owner, language):
    pairs = list(translations(owner, language))
    assert [source for source, shown in pairs if shown is None] == []
    assert [shown for source, shown in pairs if fields(shown) != fields(source)] == []

    folders = [SHELL_BUNDLE, f"games/{owner}/assets"]
    assets = Assets(lambda _request: None, ())
    if owner != "shell":
        assets.open_game(owner)
        pairs += translations("shell", language)
    assets.swap_fonts(script_fonts(folders[0], language) | script_fonts(folders[1], language))
    letters = set("".join(shown for _source, shown in pairs) + LANGUAGES[language]) - set("\n{}")
    for name, font in assets.bundle.fonts.items():
        assert letters - font.advances.keys() == set(), f"{name}: python -m art --only fonts"


def test_no_plural_form_is_left_empty():
    """The compiler would put the English in its place."""
    lacking = re.compile(r'^msgstr\[\d\] ""\n(?!")', re.MULTILINE)
    paths = PACKAGE_FOLDER.glob("**/locale/*.po")
    assert [path for path in paths if lacking.search(path.read_text(encoding="utf-8"))] == []


def test_the_language_follows_the_system_and_switches_live():
    player = Player(locale="fr-CA")
    player.click("Options")
    player.click("Langue")
    player.wait(0.2)
    assert "Español" in player.texts()
    player.press("Escape")
    assert "0 de 30 panes" in player.texts()
    assert "Jugar" in Player(stored=player.stored, locale="fr-CA").texts()


@pytest.mark.parametrize(
    ("locale", "language"),
    [("pt-PT", "pt_BR"), ("zh-Hans-CN", "zh_CN"), ("ja_JP", "ja"), ("nl", "en")],
)
def test_only_the_files_of_the_systems_language_are_loaded(locale, language):
    player = Player(locale=locale, game="imhotep")
    loads = [each.path for each in player.requests if isinstance(each, Load)]
    assert {language_of_file(f"{path}/") for path in loads} - {""} == {language} - {"en"}
    assert not any(line.foreign for line in player.look().lines)


def test_a_language_that_does_not_load_leaves_the_last_one_and_says_so():
    class Offline(Player):
        def serve(self, request):
            if isinstance(request, Load) and "/ja/" in request.path:
                return Loaded(request.path, error="no connection")
            return super().serve(request)

    player = Offline(locale="ja", game="monkey")
    assert "Play" in player.texts()
    assert "did not load (no connection)" in player.notices[0]


@pytest.mark.parametrize(
    ("language", "score", "time"),
    [("en", "12,345", "0:01.50"), ("de", "12.345", "0:01,50"), ("ru", "12\xa0345", "0:01,50")],
)
def test_numbers_are_written_as_the_language_writes_them(language, score, time):
    Player(locale=language)
    assert (number(12345), clock_time(90)) == (score, time)


@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "2. Januar 2030"), ("es", "2 de enero de 2030"), ("ja", "2030/1/2")],
)
def test_the_dailys_date_is_written_as_the_language_writes_it(language, words):
    player = Player(locale=language)
    SHELL_PLACES["daily"](player)
    assert f"Asteroid Alley · {words}" in player.texts()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_names_twelve_months(language):
    use_language(language, [SHELL_FOLDER])
    assert len({calendar_date(date(2030, month, 1)) for month in range(1, 13)}) == 12


def test_the_keys_on_the_screen_write_russian_and_latin_but_an_address_in_latin():
    player = Player(locale="ru")
    SHELL_PLACES["name"](player)
    for label in "Ю", "Ё", "A-Z", "Q", "А-Я":  # noqa: RUF001
        player.click(label)
    assert player.context.screens.top.text == "ЮЁQ"
    SHELL_PLACES["address"](player)
    assert "Ю" not in player.texts()


def test_russian_has_its_three_plurals():
    Player(locale="ru")
    words = [ngettext("{days} day in a row", "{days} days in a row", n) for n in (1, 3, 5, 21)]
    assert (len(set(words)), words[0]) == (3, words[3])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("パンを焼こう", ("パンを焼", "こう")),
        ("パンを焼。次", ("パンを", "焼。次")),
        ("パンを「焼く」", ("パンを", "「焼く」")),
        ("按下Space键", ("按下", "Spac", "e键")),
        ("烤好了。走", ("烤好了。", "走")),
        ("焼いてます。", ("焼いて", "ます。")),
        ("次のオーブン", ("次の", "オーブン")),
        ("次はオーブンへ行", ("次はオー", "ブンへ行")),
    ],
)
def test_chinese_and_japanese_break_between_characters_but_not_before_punctuation(text, lines):
    assert wrap(Font("", 1, 1, {}, {}), text, 1, 4) == lines


def test_a_name_in_an_alphabet_that_the_fonts_lack_is_not_measured_as_ideographs():
    font = Font("", 10, 7, {" ": 3}, {})
    assert fit(font, "دانا علي", 10, 55) == ("دانا علي", 10)


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("Jo: 12", [("Jo: 12", "")]),
        ("Name: دانا علي!", [("Name: ", ""), ("دانا علي", "Arab"), ("!", "")]),
        ("דנה 12 לוי wins", [(" לוי", "Hebr"), ("12", ""), ("דנה ", "Hebr"), (" wins", "")]),
    ],
)
def test_hebrew_and_arabic_run_from_right_to_left_on_the_desktop(text, seen):
    assert runs_of(text) == seen
