"""Makes the memory snapshot, with which a page skips starting Python and importing the games."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from pentacade.hosts.web.build.cache import cached
from pentacade.hosts.web.build.contents import pack_archive
from pentacade.hosts.web.build.folder import write_files
from pentacade.hosts.web.build.npm import failure_of

_HERE = Path(__file__).parent
_MAX_WAIT_S = 600


class _NoSnapshotError(Exception):
    pass


def make_snapshot(
    runtime: dict[str, bytes], python_files: dict[str, bytes], tell: Callable[[str], None]
) -> bytes | None:
    """The gzipped snapshot. A site works without one, so a failure is told and gives None."""
    # Data files count too, because a module may read one as it is imported.
    inputs = {
        **runtime,
        "archive.bin": pack_archive(python_files),
        "packing.mjs": (_HERE.parent / "page/js/packing.js").read_bytes(),
        "snapshot.mjs": (_HERE / "snapshot.mjs").read_bytes(),
    }
    name = hashlib.sha256(b"".join(inputs.values())).hexdigest()
    try:
        return cached("snapshots", name, lambda: _run_node(inputs))
    except _NoSnapshotError as error:
        tell(f"The site will start more slowly, with no memory snapshot ({error}).")
        return None


def _run_node(inputs: dict[str, bytes]) -> bytes:
    node = shutil.which("node")
    if not node:
        raise _NoSnapshotError("making one needs Node.js 18 or newer")
    with TemporaryDirectory() as name:
        folder = Path(name)
        # Without a package.json of its own, one further up would decide what a .js file is.
        write_files(folder, {**inputs, "package.json": b"{}"})
        if error := failure_of([node, "snapshot.mjs"], folder, _MAX_WAIT_S):
            raise _NoSnapshotError(f"Node.js failed: {error}")
        return (folder / "snapshot.bin").read_bytes()
