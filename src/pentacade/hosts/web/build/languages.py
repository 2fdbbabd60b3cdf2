"""Keeps each language's files apart, so that a page fetches only those of the one in use."""

import re
from collections.abc import Mapping

from pentacade.shell.app.page_words import PAGE_WORDS
from pentacade.shell.texts import LANGUAGES, SHELL_FOLDER, SOURCE_LANGUAGE, catalogue_of

_OF_A_LANGUAGE = re.compile(r"(?:locale|fonts)/({})[./]".format("|".join(LANGUAGES)))


def language_of_file(name: str) -> str:
    """The language that alone needs a file, or an empty string."""
    found = _OF_A_LANGUAGE.search(name)
    return found[1] if found else ""


def sorted_by_language(files: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """The files by the language that needs them, or under an empty string if all do."""
    parts: dict[str, dict[str, bytes]] = {"": {}}
    for name, data in files.items():
        parts.setdefault(language_of_file(name), {})[name] = data
    return parts


def page_words() -> dict[str, list[str]]:
    """The page's own sentences in each language, in the same order. English comes first."""
    catalogues = {code: catalogue_of(SHELL_FOLDER, code) for code in (SOURCE_LANGUAGE, *LANGUAGES)}
    return {
        code: [each.gettext(words) for words in PAGE_WORDS] for code, each in catalogues.items()
    }
