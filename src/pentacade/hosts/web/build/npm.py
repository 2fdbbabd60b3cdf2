"""Fetches a pinned package through npm, so that the user's own registry settings apply."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pentacade.hosts.web.build.cache import cached
from pentacade.sim.errors import InputError

_MAX_WAIT_S = 600


class NoNpmError(InputError):
    """npm is not installed."""


class Package(NamedTuple):
    """One version of an npm package, pinned by its checksum."""

    name: str
    version: str
    integrity: str
    """As `npm view NAME@VERSION dist.integrity` prints it."""

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    def files(self, names: Iterable[str]) -> dict[str, bytes]:
        packed = cached("npm", f"{self}.tgz", self._download, self._is_genuine)
        wanted = {f"package/{name}": name for name in names}
        with tarfile.open(fileobj=io.BytesIO(packed), mode="r|gz") as archive:
            return {
                wanted[member.name]: file.read()
                for member in archive
                if member.name in wanted and (file := archive.extractfile(member))
            }

    def _is_genuine(self, packed: bytes) -> bool:
        digest = base64.b64encode(hashlib.sha512(packed).digest()).decode()
        return f"sha512-{digest}" == self.integrity

    def _download(self) -> bytes:
        npm = shutil.which("npm")
        if not npm:
            raise NoNpmError(f"Fetching {self} needs npm; install Node.js.")
        with TemporaryDirectory() as folder:
            command = [npm, "pack", str(self), "--ignore-scripts", "--loglevel=error"]
            error = failure_of(command, Path(folder), _MAX_WAIT_S)
            packed = next(Path(folder).glob("*.tgz"), None)
            if error or not packed:
                raise InputError(
                    f"npm could not fetch {self} ({error or 'it wrote no file'}); "
                    "check your connection and npm's registry setting."
                )
            data = packed.read_bytes()
        if not self._is_genuine(data):
            raise InputError(
                f"The {self} that npm fetched fails its integrity check; "
                "run `npm cache verify`, and check npm's registry setting."
            )
        return data


def failure_of(command: list[str], folder: Path, max_wait_s: int) -> str:
    """Runs a program. Returns its first line of complaint, or nothing if it succeeded."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=max_wait_s,
        )
    except subprocess.TimeoutExpired:
        return f"no answer in {max_wait_s} s"
    except OSError as error:
        return str(error.strerror)
    if done.returncode == 0:
        return ""
    return done.stderr.strip().partition("\n")[0][:200] or f"exit code {done.returncode}"
