import gettext

import pytest

from art.build.texts import build_texts
from pentacade.sim.errors import InputError
from tests.support.bread_pack import write_pack

SOURCE = """
TITLE = N_("Oven")
# Translators: the button that starts a game.
print(_("Play"), ngettext("{n} loaf", "{n} loaves", 2))
"""


@pytest.fixture
def french(tmp_path):
    """The catalogue of a package whose messages have been translated, all but one."""
    (tmp_path / "menu.py").write_text(SOURCE)
    build_texts(tmp_path, "fr")
    path = tmp_path / "locale/fr.po"
    text = path.read_text().replace('"Play"\nmsgstr ""', '"Play"\nmsgstr "Démarrer"')
    text = text.replace('[0] ""', '[0] "{n} pain"').replace('[2] ""', '[2] "{n} pains"')
    path.write_text(text, encoding="utf-8")
    build_texts(tmp_path)
    return path


def compiled(catalogue):
    with catalogue.with_suffix(".mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def test_translations_are_compiled_with_the_plural_rule_of_their_language(french):
    texts = compiled(french)
    assert [texts.gettext("Play"), texts.gettext("Oven")] == ["Démarrer", "Oven"]
    assert [texts.ngettext("{n} loaf", "{n} loaves", n) for n in (0, 2)] == [
        "{n} pain",
        "{n} pains",
    ]


def test_a_catalogue_has_notes_for_translators_but_no_dates_or_line_numbers(french, tmp_path):
    text = french.read_text(encoding="utf-8")
    assert "the button that starts a game" in text
    assert "Date" not in text
    (tmp_path / "menu.py").write_text("\n\n" + SOURCE)
    assert build_texts(tmp_path) == []


def test_a_translation_outlives_its_message_and_returns_with_it(french, tmp_path):
    for source in ("", "", SOURCE):
        (tmp_path / "menu.py").write_text(source)
        build_texts(tmp_path)
    assert compiled(french).gettext("Play") == "Démarrer"


def test_a_package_without_catalogues_gets_none(tmp_path):
    (tmp_path / "menu.py").write_text(SOURCE)
    assert build_texts(tmp_path) == []


def test_an_unknown_language_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a language"):
        build_texts(tmp_path, "french")


def test_a_broken_catalogue_is_named_and_left_alone(french, tmp_path):
    french.write_text("bonjour\n")
    with pytest.raises(InputError, match=r"fr\.po"):
        build_texts(tmp_path)
    assert french.read_text() == "bonjour\n"


def test_the_title_and_hint_of_a_map_are_offered_for_translation(tmp_path):
    write_pack(tmp_path / "assets", "SO ##", title="First Batch", hint="Jump  on it.")
    (tmp_path / "assets/pictures.json").write_text("{}")
    build_texts(tmp_path, "fr")
    text = (tmp_path / "locale/fr.po").read_text()
    assert 'msgid "First Batch"' in text
    assert 'msgid "Jump on it."' in text
