"""A page fetches the texts and fonts of the language in use, and of no other."""

import re

import pytest

from pentacade.shell.texts import LANGUAGES
from tests.support.browser import IN_BROWSER, SMALL_WINDOW, blank_tab, site_url

pytestmark = [IN_BROWSER, pytest.mark.sweep]


def languages_fetched(tab):
    names = "|".join(LANGUAGES)
    found = set(re.findall(rf"/(locale|fonts)/({names})[./]", " ".join(tab.requested)))
    tab.requested.clear()
    return found


def test_starting_in_one_language_switching_to_another_and_coming_back():
    with blank_tab(SMALL_WINDOW, locale="ja-JP") as tab:
        tab.open(site_url())
        assert languages_fetched(tab) == {("locale", "ja"), ("fonts", "ja")}
        tab.click("設定")
        tab.press("ArrowDown", "ArrowDown", "ArrowRight")
        tab.wait_for_python("app.context.screens.top.heading() == '设置' and not app.is_writing")
        assert languages_fetched(tab) == {("locale", "zh_CN"), ("fonts", "zh_CN")}
        tab.reload()
        assert tab.place_of_widget("开始游戏")
        assert languages_fetched(tab) == {("locale", "zh_CN"), ("fonts", "zh_CN")}
