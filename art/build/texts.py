"""Keeps a package's gettext catalogues in step with its source, and compiles them."""

import io
import json
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from art.build.output import publish
from pentacade.sim.errors import InputError
from pentacade.tiled.files import read_tiled
from pentacade.tiled.meaning import sentence

KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
MAP_PROPERTIES = ("title", "hint")
JSON_SUFFIXES = (".json", ".tmj")
COMMENT_TAG = "Translators:"
LASTING_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")


class UndatedCatalogue(Catalog):
    """A catalogue without dates or tool versions, so that it changes only with its messages."""

    def _get_mime_headers(self) -> list[tuple[str, str]]:
        return [each for each in super()._get_mime_headers() if each[0] in LASTING_HEADERS]


def build_texts(package: Path, new_language: str | None = None) -> list[Path]:
    folder = package / "locale"
    languages = {path.stem for path in folder.glob("*.po")}
    if new_language:
        languages.add(new_language)
    template = extract_messages(package)
    files: dict[str, bytes] = {}
    for language in sorted(languages):
        catalogue = _read(folder / f"{language}.po")
        catalogue.update(template, no_fuzzy_matching=True)
        source, compiled = io.BytesIO(), io.BytesIO()
        write_po(source, catalogue, width=100, no_location=True)
        write_mo(compiled, catalogue)
        files |= {f"{language}.po": source.getvalue(), f"{language}.mo": compiled.getvalue()}
    return publish(folder, files, [path.name for path in folder.glob("*.mo")])


def extract_messages(package: Path) -> Catalog:
    template = Catalog()
    # The shell also shows the errors of the layers below it.
    below = [package.parent / name for name in ("sim", "tiled") if package.name == "shell"]
    sources = (path for folder in (package, *below) for path in folder.rglob("*.py"))
    for path in sorted(sources, key=Path.as_posix):
        found = extract_from_file("python", path, KEYWORDS, [COMMENT_TAG], strip_comment_tags=True)
        for _line, message, comments, _context in found:
            template.add(message, auto_comments=comments)
    for message in _map_texts(package):
        template.add(message)
    return template


def _map_texts(package: Path) -> Iterator[str]:
    """What the package's levels show to the player. A starter map is the user's own text."""
    for path in sorted(package.glob("assets/**/*"), key=Path.as_posix):
        if path.suffix == ".tmx" or (path.suffix in JSON_SUFFIXES and _is_json_map(path)):
            properties = read_tiled(path).properties
            yield from filter(None, (sentence(properties, name) for name in MAP_PROPERTIES))


def _is_json_map(path: Path) -> bool:
    document = json.loads(path.read_bytes())
    return isinstance(document, dict) and "layers" in document


def _read(path: Path) -> Catalog:
    """The catalogue in a `.po` file, or an empty one if the file does not exist yet."""
    try:
        locale = Locale.parse(path.stem)
    except (ValueError, UnknownLocaleError):
        raise InputError(f"{path.stem!r} is not a language; use a code like fr or pt_BR.") from None
    heading = f"# Pentacade in {locale.english_name}."
    catalogue = UndatedCatalogue(locale, header_comment=heading, fuzzy=False)
    if path.exists():
        try:
            with path.open("rb") as file:
                stored = read_po(file, locale, abort_invalid=True)
        except PoFileError as error:
            raise InputError(f"{path} is not a valid catalogue ({error}); mend it.") from None
        # Translations of messages that have come back are put to use again.
        for message in (*stored, *stored.obsolete.values()):
            if message.id:
                catalogue[message.id] = message
    return catalogue
