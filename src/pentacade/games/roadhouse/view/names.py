"""Drunks' names in the player's language. The rules keep them in English, as digests hold them."""

from pentacade.shell.texts import N_, _

# fmt: off
TRANSLATED = (
    N_("Big {name}"), N_("Two-Ton {name}"), N_("Sloppy {name}"), N_("Mad {name}"),
    N_("Uncle {name}"), N_("Tiny {name}"), N_("Rowdy {name}"), N_("Dizzy {name}"),
    N_("Ol’ {name}"), N_("Sweaty {name}"),
    N_("Merle"), N_("Earl"), N_("Dwayne"), N_("Buck"), N_("Clem"), N_("Otis"), N_("Vern"),
    N_("Hoyt"), N_("Gus"), N_("Lonnie"), N_("Burl"), N_("Floyd"), N_("Virgil"), N_("Roscoe"),
    N_("Norm"), N_("Chet"),
    N_("Diesel"), N_("Slugger"), N_("The Colonel"),
)
"""Every nickname, first name and boss."""
# fmt: on


def name_of(english: str, with_nickname: bool = True) -> str:
    """A boss's name, or a nickname and a first name, translated."""
    if english in TRANSLATED:
        return _(english)
    nickname, _space, first_name = english.rpartition(" ")
    pattern = nickname + " {name}"
    return _(pattern).format(name=_(first_name)) if with_nickname else _(first_name)
