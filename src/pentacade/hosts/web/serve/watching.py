"""Keeps a served site up with its maker's folder."""

import json
import threading
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from pentacade.hosts.web.build.makers import publish_folder
from pentacade.hosts.web.build.site import HashedFiles
from pentacade.maker.files import Stamp, list_files
from pentacade.sim.errors import InputError

_NEWS = "folder.json"


class WatchedSite(Mapping[str, bytes]):
    """A site's files, and `folder.json`: where the folder's files are, as they stand when asked."""

    def __init__(self, site: Mapping[str, bytes], folder: Path) -> None:
        self._site = self._files = site
        self._folder = folder
        self._stamps: dict[str, Stamp] | None = None
        self._lock = threading.Lock()

    def __getitem__(self, name: str) -> bytes:
        if name == _NEWS:
            with self._lock:
                self._catch_up()
        return self._files[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    def _catch_up(self) -> None:
        stamps = {}
        with suppress(InputError):  # publishing meets it again, and tells the page
            stamps = list_files(self._folder)
        if stamps != self._stamps:
            latest = HashedFiles()
            news = publish_folder(self._folder, latest.add, is_watched=True)
            self._files = {**self._site, **latest.by_url, _NEWS: json.dumps(news).encode()}
            self._stamps = stamps
