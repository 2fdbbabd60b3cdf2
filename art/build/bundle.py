"""Where a bundle's art is declared, and where its built files go."""

import importlib
import importlib.util
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parents[2]
SHELL = "shell"
DECLARING_MODULES = ("pictures", "card", "fonts", "sounds")


@dataclass(frozen=True)
class Bundle:
    """All the assets of one game, or of the shell."""

    id: str

    @property
    def package(self) -> Path:
        """The Python package that uses the bundle."""
        return ROOT / "src" / "pentacade" / (SHELL if self.id == SHELL else f"games/{self.id}")

    @property
    def assets(self) -> Path:
        return self.package / "assets"

    def module(self, name: str) -> ModuleType | None:
        """`art/<id>/<name>.py`, if the bundle has one."""
        path = f"art.{self.id}.{name}"
        has_art = importlib.util.find_spec(f"art.{self.id}") and importlib.util.find_spec(path)
        return importlib.import_module(path) if has_art else None


def bundle_ids() -> list[str]:
    """The id of every bundle. A game with no art of its own still has texts to translate."""
    games = {path.parent.name for path in ROOT.glob("src/pentacade/games/*/game.py")}
    folders = {
        path.parent.name for name in DECLARING_MODULES for path in ROOT.glob(f"art/*/{name}.py")
    }
    return sorted(games | folders - {"build", "audio"})
