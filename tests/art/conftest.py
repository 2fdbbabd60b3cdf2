import pytest

from art.build import cache


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    """No test is answered by an earlier run's renders."""
    folder = tmp_path / "cache"
    monkeypatch.setattr(cache, "FOLDER", folder)
    return folder
