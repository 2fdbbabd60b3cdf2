"""The last steps of a download for Linux: less weight, and ways to start it from a desktop."""

import subprocess
from pathlib import Path

from pentacade.edition.artwork import encoded
from pentacade.edition.files import write_files
from pentacade.edition.record import Edition

# A .desktop file cannot name a relative path, so its command finds the folder from the file's own.
_DESKTOP_FILE = r"""[Desktop Entry]
Type=Application
Name={title}
Comment={description}
Exec=sh -c "exec \\"\\$(dirname \\"\\$1\\")/pentacade\\"" sh %k
Icon=pentacade-{slug}
Categories=Game;ArcadeGame;
StartupWMClass=pentacade
Terminal=false
"""
_ADD_TO_MENU = r"""#!/bin/sh
# Adds the game to your desktop's menu. Run it again if you move this folder.
set -e
here=$(dirname "$(readlink -f "$0")")
share=${{XDG_DATA_HOME:-$HOME/.local/share}}
mkdir -p "$share/applications" "$share/icons/hicolor/256x256/apps"
cp "$here/pentacade.png" "$share/icons/hicolor/256x256/apps/pentacade-{slug}.png"
quoted=$(printf %s "$here" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{{
    grep -v '^Exec=' "$here/pentacade.desktop"
    printf 'Exec="%s/pentacade"\n' "$quoted"
}} >"$share/applications/pentacade-{slug}.desktop"
echo "It is in the menu, under Games."
"""


def add_launchers(edition: Edition, folder: Path) -> None:
    """Write the icon, the `.desktop` file and `add-to-menu.sh` beside the program."""
    words = {"title": edition.title, "description": edition.description, "slug": edition.slug}
    words = {key: " ".join(text.split()).replace("\\", "\\\\") for key, text in words.items()}
    scripts = {"pentacade.desktop": _DESKTOP_FILE, "add-to-menu.sh": _ADD_TO_MENU}
    write_files(folder, {name: text.format_map(words).encode() for name, text in scripts.items()})
    write_files(folder, {"pentacade.png": encoded(edition.artwork.icon_of(256), "PNG")})
    for name in scripts:
        (folder / name).chmod(0o755)


def strip_python(folder: Path) -> None:
    """Drop Python's debugging symbols. Those of wheels' libraries stay, or these may break."""
    libraries = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*")]
    # PyInstaller needs binutils too, so `strip` is there.
    subprocess.run(["strip", "--strip-debug", *libraries], check=False, capture_output=True)
