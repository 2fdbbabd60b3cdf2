"""`python -m art`: builds the pictures, fonts, sounds and texts of the shell and the games."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from art.audio.build import build_sounds
from art.build.bundle import ROOT, SHELL, Bundle, bundle_ids
from art.build.contact_sheet import contact_sheet
from art.build.declare import Declaration
from art.build.fonts import build_fonts
from art.build.pictures import build_pictures
from art.build.script_fonts import build_script_fonts
from art.build.texts import build_texts
from pentacade.sim.errors import InputError, writing

KINDS = ("pictures", "fonts", "sounds", "texts")
# Each module that declares pictures, and the folder within the assets that they are built into.
PICTURE_FOLDERS = {"pictures": ".", "card": "card"}


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parse(arguments)
    bundles = [Bundle(bundle_id) for bundle_id in options.ids or bundle_ids()]
    try:
        if options.sheet:
            _draw_sheet(bundles, options.match, options.sheet)
            return 0
        for bundle in bundles:
            for path in _build(bundle, options.kinds, options.language):
                print("wrote" if path.exists() else "removed", path.relative_to(ROOT).as_posix())
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    known = bundle_ids()
    parser = argparse.ArgumentParser("python -m art", description="Builds the games' assets.")
    add = parser.add_argument
    add("ids", nargs="*", metavar="ID", help=f"any of {', '.join(known)}; all by default")
    add("--only", choices=KINDS, help="build just one kind of asset")
    add("--language", metavar="CODE", help="start a translation, such as fr")
    add("--sheet", type=Path, metavar="OUT.png", help="draw a contact sheet instead of building")
    add("--match", default="*", metavar="GLOB", help="the pictures that go on the sheet")
    options = parser.parse_args(arguments)
    for bundle_id in options.ids:
        if bundle_id not in known:
            parser.error(f"there is no art for {bundle_id!r}; choose from {', '.join(known)}")
    only = options.only or ("texts" if options.language else None)
    options.kinds = [only] if only else KINDS
    return options


def _build(bundle: Bundle, kinds: Sequence[str], new_language: str | None) -> Iterator[Path]:
    if "pictures" in kinds:
        for name, folder in PICTURE_FOLDERS.items():
            if module := bundle.module(name):
                yield from build_pictures(list(module.pictures()), bundle.assets / folder)
    if "sounds" in kinds and bundle.module("sounds"):
        yield from build_sounds(bundle.id, bundle.assets)
    if "texts" in kinds:
        yield from build_texts(bundle.package, new_language)
    if "fonts" in kinds and (module := bundle.module("fonts")):
        yield from build_fonts(module.FONTS, bundle.assets)
        shown = bundle_ids() if bundle.id == SHELL else [SHELL, bundle.id]
        packages, donors = (Bundle(each).package for each in shown), getattr(module, "DONORS", {})
        yield from build_script_fonts(module.FONTS, donors, bundle.assets, packages)


def _draw_sheet(bundles: Sequence[Bundle], pattern: str, path: Path) -> None:
    declarations: list[Declaration] = []
    for bundle in bundles:
        for name in PICTURE_FOLDERS:
            if module := bundle.module(name):
                declarations += module.pictures()
    sheet = contact_sheet(declarations, pattern)
    with writing(path):
        sheet.save(path, "PNG")


if __name__ == "__main__":
    sys.exit(main())
