import pytest

from pentacade.shell.texts import LANGUAGES

WIDELY = [
    pytest.param(code, marks=() if code in ("en", "de") else pytest.mark.sweep)
    for code in LANGUAGES
]
"""Every language, for a slow test. Only English and German, the longest, are in the quick run."""
