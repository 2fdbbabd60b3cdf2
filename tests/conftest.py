import pytest
from hypothesis import HealthCheck, settings

from pentacade.shell.texts import SOURCE_LANGUAGE, use_language

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real player's saves."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PENTACADE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def in_english():
    """The language is the whole process's, so one test's must not reach the next."""
    use_language(SOURCE_LANGUAGE, [])
