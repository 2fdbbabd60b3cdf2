"""`python run.py` plays, `python run.py test` tests, and other words go to `pentacade`.

On first use it makes `.venv` beside this file and installs what is needed into it.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Install the project, unless that was done for this folder and this `pyproject.toml`."""
    wanted = hashlib.sha256(bytes(PROJECT) + (PROJECT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv; this happens once.", file=sys.stderr)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit("Could not make .venv; make this folder writable, or install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=PROJECT, stdout=sys.stderr):
        sys.exit("Could not install; fix what pip reports above, and run this again.")
    point_at_source(VENV, PROJECT / "src")
    stamp.write_text(wanted)


def point_at_source(environment: Path, source: Path) -> None:
    """Make the install name its source by a relative path, which has no accents.

    pip writes the path in UTF-8, and Python before 3.13 may read it in the system's code page.
    """
    for pointer in environment.glob("**/site-packages/*pentacade*.pth"):
        pointer.write_text(os.path.relpath(source, pointer.parent), encoding="ascii")


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Pentacade needs Python 3.11 or newer; get it from python.org.")
    if words[:1] == ["test"]:
        install("[dev]")
        pytest = [str(PYTHON), "-m", "pytest", "-n", "2", "--dist", "loadgroup"]
        return subprocess.call([*pytest, *words[1:]], cwd=PROJECT)
    install("")
    return subprocess.call([str(PYTHON), "-m", "pentacade", *words])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
