"""Who has ordered each level's bread, and why. Pass the words through `_` to show them."""

from typing import NamedTuple

from pentacade.shell.texts import N_

CUSTOMERS = {
    "granny": N_("Granny Plum"),
    "postie": N_("Dot the Post"),
    "pip": N_("Little Pip"),
    "captain": N_("Captain Barley"),
    "doctor": N_("Doctor Sage"),
    "sweep": N_("Sooty Sam"),
    "miller": N_("Miller Rye"),
    "skater": N_("Skating Suki"),
    "fiddler": N_("Fiddler Faye"),
    "mayor": N_("The Mayor"),
}


class Order(NamedTuple):
    """A customer's wish. It is always for the bread that uses all of the level's flavourings."""

    customer: str
    words: str

    def portrait(self, is_filled: bool) -> str:
        return portrait_of(self.customer, is_filled)


def portrait_of(customer: str, is_glad: bool) -> str:
    return f"customer/{customer}-{'glad' if is_glad else 'waiting'}"


ORDERS = {
    "levels-a": Order("granny", N_("A new baker! Let us see what you can do with a strawberry.")),
    "levels-b": Order(
        "postie", N_("Something with honey, please. I have run out of glue for the stamps.")
    ),
    "levels-c": Order("pip", N_("Red berries or blue ones? Do I have to choose?")),
    "levels-d": Order(
        "mayor", N_("Chocolate, and not a word to my doctor. Now, about the town fair…")
    ),
    "levels-e": Order(
        "captain", N_("Forty years of hard biscuit! Find me some cheese below decks.")
    ),
    "levels-f": Order(
        "doctor", N_("Walnuts are good for the brain. Tread softly and fetch me one.")
    ),
    "levels-g": Order("sweep", N_("Cheese and garlic. Nobody stands close to a sweep anyway.")),
    "levels-h": Order("granny", N_("I put an olive down there years ago. Do tidy up as you go.")),
    "levels-i": Order("sweep", N_("Rosemary grows by the chimneys. I can smell it all day.")),
    "levels-j": Order("fiddler", N_("Lemon, for my voice. I am to sing at the fair.")),
    "levels-k": Order("postie", N_("Up and down all day! Raisins would keep me going.")),
    "levels-l": Order(
        "mayor", N_("Cinnamon and raisins. If they are good, you shall bake for the fair.")
    ),
    "levels-m": Order(
        "miller", N_("A fair takes a lot of flour. Bake me an apple, and the mill is yours.")
    ),
    "levels-n": Order(
        "granny", N_("Poppy seeds, as at my wedding. He went against the grain too.")
    ),
    "levels-o": Order("pip", N_("My pumpkin blew away! Can it still be a loaf?")),
    "levels-p": Order("doctor", N_("An apple a day keeps me away. With cinnamon, I might stay.")),
    "levels-q": Order("postie", N_("Poppy seeds, by express. I do admire a good sorting line.")),
    "levels-r": Order(
        "miller", N_("Somebody in a black hat has been at my yeast. Save the pumpkin!")
    ),
    "levels-s": Order(
        "skater", N_("Your dough will keep here until the fair. The rent is one cherry.")
    ),
    "levels-t": Order("captain", N_("Mint, and make it cold. I miss the icebergs.")),
    "levels-u": Order("doctor", N_("Half the town is sneezing. I prescribe oranges.")),
    "levels-v": Order(
        "pip", N_("Cherries and chocolate for my birthday! I cannot wait two seconds.")
    ),
    "levels-w": Order("sweep", N_("I know all about draughts. An orange would warm me up.")),
    "levels-x": Order(
        "skater", N_("Baron Crust has muddled all the crates! Put them right, and bring mint.")
    ),
    "levels-y": Order(
        "fiddler", N_("The fair at last! Sesame, please, in a shape I can wear while I play.")
    ),
    "levels-z": Order("granny", N_("Something soft, with coconut. And do hush that cricket.")),
    "levels-za": Order("captain", N_("Chilli! I want to see the tropics again.")),
    "levels-zb": Order("miller", N_("Cheese and chilli, and no short measure.")),
    "levels-zc": Order("skater", N_("Coconut! I have knocked down six and won none.")),
    "levels-zd": Order(
        "mayor", N_("The Baron has seized the great oven. Win it back, with cheese and chilli!")
    ),
}
"""By the id of the level."""
