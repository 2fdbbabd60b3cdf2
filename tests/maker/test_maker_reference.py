"""The reference page says all that is public, as it is; and the examples keep to it."""

import inspect
import re

import pytest

from pentacade import api
from pentacade.maker.check import check_game
from pentacade.maker.files import GameFiles
from pentacade.maker.imports import missing_imports
from tests.support.command import pentacade
from tests.support.making import ACORNS, BRICKS, ROOT, Maker

PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^##+ (\w+)\n(.*?)(?=^##|\Z)", PAGE, re.MULTILINE | re.DOTALL))
CLASSES = [
    name for name in api.__all__ if inspect.isclass(getattr(api, name)) and name != "GameError"
]


def call_of(name, function):
    """`name(x, *, size=32)`, as the page writes it."""
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return name + str(inspect.Signature(bare)).replace("'", '"')


def test_there_are_few_names_and_the_page_has_them_all():
    assert len(api.__all__) <= 40
    assert {name for name in vars(api) if not name.startswith("_")} == set(api.__all__)
    assert [name for name in api.__all__ if not re.search(rf"[` ]{name}\b", PAGE)] == []


@pytest.mark.parametrize("name", CLASSES)
def test_the_page_gives_each_member_with_its_true_arguments(name):
    kind, section = getattr(api, name), SECTIONS[name]
    members = {each: getattr(kind, each) for each in vars(kind) if not each.startswith("_")}
    for member, value in members.items():
        if inspect.isroutine(value):
            assert call_of(member, value) in section
        else:
            assert re.search(rf"[`( ]{member}[`,=)]", section), member
    if f"`{name}(" in section and name != "Game":
        assert call_of(name, kind) in section


def test_the_pages_first_game_runs(tmp_path):
    (tmp_path / "game.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    maker = Maker(tmp_path, start=True)
    maker.hold("KeyD", 0.5)
    assert maker.screenshot().getpixel((820, 360)) == (255, 210, 60)


@pytest.mark.parametrize("folder", [BRICKS, ACORNS], ids=["bricks", "acorns"])
def test_an_example_uses_only_the_api(folder):
    assert list(missing_imports(GameFiles(folder))) == []
    assert "._" not in (folder / "game.py").read_text()
    assert check_game(folder, ticks=120).errors == []


def test_the_brick_breakers_bot_wins_as_it_always_has():
    """Replays store digests, so this one holds the arithmetic and the walk of a state still."""
    summary = pentacade("simulate", BRICKS, "--bot").json
    assert (summary["outcome"], summary["digest"]) == ("won", "cef31fcf89afe8a0")
