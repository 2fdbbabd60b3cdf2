"""The typefaces that lend Cyrillic, Japanese and Chinese letters to the games' Latin ones.

Each set suits one kind of Latin face. Chinese and Japanese faces have no `fontpkg` package, so they
come from Fontsource's, through npm.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from art.build.cache import cached
from art.vector.typeface import Typeface
from pentacade.hosts.web.build.npm import Package

_FONTSOURCE = {
    "dela-gothic-one": (
        "5.3.0",
        "4A26Qs7TqYFWegJfYHx7KKWy01YybW/e7uhFDM8A8e1neVPm721laLnh0en60wtKihfNdCbJt0VVcEMHC4pHjw==",
    ),
    "fusion-pixel-12px-proportional-jp": (
        "5.3.0",
        "IBO66dSy3i1+RXHGXYb3m2XL/79xlTyyU3VRYjjrHwRNOZmw3cjLy2rDypdcF+/kpPt2EQjXK9UePKxMKWpYMA==",
    ),
    "fusion-pixel-12px-proportional-sc": (
        "5.3.0",
        "PDgfCunZbVgPM5/HSaP29KjQaxLUsVAng6urpSQXww87e9AOfA7j/PDzWYO/Q8yhPyaw6oUGh5s2eGln1HSgPw==",
    ),
    "m-plus-rounded-1c": (
        "5.3.0",
        "eB/JxJBRXLdfTsBDElsAZDMtHXM58Hf1tKkHoDVZAaUN7a+qYfwNKh4Q2f7Fk9YNg4xPFjTwooVlQyqbhi8CWQ==",
    ),
    "ma-shan-zheng": (
        "5.3.1",
        "cGGn7Yje2RSduXVxEk+rCfNZyD/T/7FMGj03LNPiK8TRL9Sing0tq1zJF3n+W29szPqgb2RNs5oIvmm+ikeI+Q==",
    ),
    "noto-sans-sc": (
        "5.3.1",
        "YxZ/VWAWo9FWzH08Q6fGTzIW6vYNP2TMhUFCnfhlimbhdXnWrxJLrzX3KWt2FKnV0s8XiM5vjpGHQiyFRlTj0w==",
    ),
    "yusei-magic": (
        "5.3.0",
        "1gSpUCpFQUmCUfh7YkKTjBC89wXnijwKZO3cfIMBx/Rlb7WjfHfIjK8PilB2/tOeq68ezAd8ODWNrg/zere2JA==",
    ),
    "zcool-kuaile": (
        "5.3.0",
        "jn4vpQ6QSVEckUn7uk5a9XcZMxEksTRqljmeE1VKRGMjGd6VoXdMyLGSdnTXSVwZLCCEHaIcm/2cdQuwvasJ9w==",
    ),
}
"""Each package's version and SHA-512."""


@dataclass(frozen=True)
class Fontsource:
    """One weight and subset of a family."""

    family: str
    subset: str
    weight: int = 400
    em_px: int = 0

    @property
    def slug(self) -> str:
        return f"{self.family}-{self.weight}"

    @property
    def data(self) -> bytes:
        return self._file(f"files/{self.family}-{self.subset}-{self.weight}-normal.woff")

    @property
    def licence(self) -> str:
        return self._file("LICENSE").decode().replace("\r\n", "\n")  # as git stores it

    def _file(self, name: str) -> bytes:
        version, checksum = _FONTSOURCE[self.family]
        package = Package(f"@fontsource/{self.family}", version, f"sha512-{checksum}")
        return cached(lambda: package.files([name])[name], repr((package, name)))


Donor = Typeface | Fontsource
Donors = Mapping[str, Donor]
"""Lending faces, by the code of the language that needs each."""

_JAPANESE, _CHINESE = "japanese", "chinese-simplified"

ROUND: Donors = {
    "ru": Typeface("Nunito", 800),
    "ja": Fontsource("m-plus-rounded-1c", _JAPANESE, 700),
    "zh_CN": Fontsource("noto-sans-sc", _CHINESE, 700),
}
CHUNKY: Donors = {
    "ru": Typeface("Rubik", 700),
    "ja": Fontsource("m-plus-rounded-1c", _JAPANESE, 800),
    "zh_CN": Fontsource("noto-sans-sc", _CHINESE, 900),
}
PLAYFUL: Donors = {
    "ru": Typeface("Nunito", 900),
    "ja": Fontsource("m-plus-rounded-1c", _JAPANESE, 900),
    "zh_CN": Fontsource("zcool-kuaile", _CHINESE),
}
TECHNICAL: Donors = {
    "ru": Typeface("Russo One"),
    "ja": Fontsource("dela-gothic-one", _JAPANESE),
    "zh_CN": Fontsource("noto-sans-sc", _CHINESE, 900),
}
BRUSHED: Donors = {
    "ru": Typeface("Pacifico"),
    "ja": Fontsource("yusei-magic", _JAPANESE),
    "zh_CN": Fontsource("ma-shan-zheng", _CHINESE),
}


def pixelled(em_px: int) -> Donors:
    """Donors for a pixel font. The Asian ones are 12 pixels tall, and their one subset has all."""
    return {
        "ru": Typeface("Play", 700, em_px),
        "ja": Fontsource("fusion-pixel-12px-proportional-jp", "latin", em_px=12),
        "zh_CN": Fontsource("fusion-pixel-12px-proportional-sc", "latin", em_px=12),
    }
