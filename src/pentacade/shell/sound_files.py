"""A user's own effects and tunes: WAV, MP3 or Ogg files at any sample rate."""

from pathlib import Path

from pentacade.shell.assets import Assets, user_file
from pentacade.shell.host.frame import PlayMusic
from pentacade.shell.host.requests import Load


def load_effect(assets: Assets, path: Path) -> list[str]:
    """Starts to load an effect, and gives its entry for `Bundle.effects`: empty if unreadable."""
    if not (found := user_file(path)):
        return []
    name, data = found
    assets.load_for_game(Load(name, "sound", data=data))
    return [name]


def read_tune(path: Path) -> PlayMusic | None:
    """A tune that loops whole, for `Bundle.music`, or None if its file cannot be read."""
    found = user_file(path)
    return PlayMusic(found[0], data=found[1]) if found else None
