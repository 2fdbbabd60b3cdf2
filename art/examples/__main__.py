"""`python -m art.examples`: writes the files of the starter game and of the examples."""

from art.build.bundle import ROOT
from art.build.output import publish
from art.examples import bricks, sea, wood

FOLDERS = {
    "src/pentacade/cli/starter": sea.files,
    "examples/bricks": bricks.files,
    "examples/acorns": wood.files,
}

if __name__ == "__main__":
    for folder, files in FOLDERS.items():
        for path in publish(ROOT / folder, files()):
            print("wrote", path.relative_to(ROOT).as_posix())
