"""What the things of the rules are called on screen. Pass each through `_` to show it."""

from pentacade.games.bread.rules.layout import Colour
from pentacade.shell.campaign.medals import Medal
from pentacade.shell.texts import N_

WORLDS = {
    "bakery": N_("The Bakery"),
    "cellar": N_("The Cellar"),
    "rooftops": N_("The Rooftops"),
    "mill": N_("The Mill"),
    "ice-house": N_("The Ice House"),
    "night-market": N_("The Night Market"),
}

OPEN_COLOURS = {
    Colour.RED: N_("Red is open"),
    Colour.YELLOW: N_("Yellow is open"),
    Colour.BLUE: N_("Blue is open"),
    Colour.GREEN: N_("Green is open"),
}

FOODS = {
    "flour": N_("Flour"),
    "milk": N_("Milk"),
    "egg": N_("Egg"),
    "butter": N_("Butter"),
    "yeast": N_("Yeast"),
    "salt": N_("Salt"),
    "strawberry": N_("Strawberry"),
    "blueberry": N_("Blueberry"),
    "chocolate": N_("Chocolate"),
    "honey": N_("Honey"),
    "cinnamon": N_("Cinnamon"),
    "cheese": N_("Cheese"),
    "olive": N_("Olive"),
    "rosemary": N_("Rosemary"),
    "garlic": N_("Garlic"),
    "raisin": N_("Raisin"),
    "walnut": N_("Walnut"),
    "lemon": N_("Lemon"),
    "apple": N_("Apple"),
    "poppy": N_("Poppy seed"),
    "pumpkin": N_("Pumpkin"),
    "cherry": N_("Cherry"),
    "mint": N_("Mint"),
    "orange": N_("Orange"),
    "sesame": N_("Sesame"),
    "chilli": N_("Chilli"),
    "coconut": N_("Coconut"),
}

BREADS = {
    "plain-loaf": N_("Plain Loaf"),
    "strawberry-loaf": N_("Strawberry Loaf"),
    "honey-bun": N_("Honey Bun"),
    "blueberry-muffin": N_("Blueberry Muffin"),
    "berry-braid": N_("Berry Braid"),
    "chocolate-croissant": N_("Chocolate Croissant"),
    "cheese-twist": N_("Cheese Twist"),
    "walnut-cob": N_("Walnut Cob"),
    "garlic-baguette": N_("Garlic Baguette"),
    "cheesy-garlic-knot": N_("Cheesy Garlic Knot"),
    "olive-ciabatta": N_("Olive Ciabatta"),
    "lemon-brioche": N_("Lemon Brioche"),
    "rosemary-focaccia": N_("Rosemary Focaccia"),
    "raisin-teacake": N_("Raisin Teacake"),
    "cinnamon-swirl": N_("Cinnamon Swirl"),
    "cinnamon-raisin-bagel": N_("Cinnamon Raisin Bagel"),
    "apple-turnover": N_("Apple Turnover"),
    "poppy-seed-plait": N_("Poppy Seed Plait"),
    "pumpkin-boule": N_("Pumpkin Boule"),
    "apple-strudel": N_("Apple Strudel"),
    "cherry-danish": N_("Cherry Danish"),
    "mint-ice-bun": N_("Mint Ice Bun"),
    "orange-panettone": N_("Orange Panettone"),
    "black-forest-roll": N_("Black Forest Roll"),
    "sesame-ring": N_("Sesame Ring"),
    "chilli-flatbread": N_("Chilli Flatbread"),
    "coconut-bao": N_("Coconut Bao"),
    "firecracker-pretzel": N_("Firecracker Pretzel"),
}

TASTING_NOTES = {
    "plain-loaf": N_("Crusty, honest and gone by noon."),
    "strawberry-loaf": N_("Pink to the last crumb, and iced on top."),
    "honey-bun": N_("There is no tidy way to eat one."),
    "blueberry-muffin": N_("It counts as bread if the baker says so."),
    "berry-braid": N_("Two jams that are better together."),
    "chocolate-croissant": N_("Twenty-seven layers, all of them butter."),
    "cheese-twist": N_("They are sold in pairs because one is never enough."),
    "walnut-cob": N_("Dark, dense and good for a week."),
    "garlic-baguette": N_("Keeps hunger away, and most other things."),
    "cheesy-garlic-knot": N_("Easier to eat than to untie."),
    "olive-ciabatta": N_("Shaped like a slipper, and just as comforting."),
    "lemon-brioche": N_("So light that it has to be held down."),
    "rosemary-focaccia": N_("Every dimple is made by thumb."),
    "raisin-teacake": N_("Split it, toast it, and be bold with the butter."),
    "cinnamon-swirl": N_("Unroll it slowly and save the middle for last."),
    "cinnamon-raisin-bagel": N_("Even the hole smells wonderful."),
    "apple-turnover": N_("The inside is always hotter than you think."),
    "poppy-seed-plait": N_("Check your teeth before you smile."),
    "pumpkin-boule": N_("Tied with string to rise, and safe after midnight."),
    "apple-strudel": N_("Rolled so thin that you could read through it."),
    "cherry-danish": N_("Four cherries, and never one to spare."),
    "mint-ice-bun": N_("Warm outside, cold inside, and in a hurry."),
    "orange-panettone": N_("It cools upside down, like a bat."),
    "black-forest-roll": N_("Easy to get lost in."),
    "sesame-ring": N_("Carry six on each arm."),
    "chilli-flatbread": N_("It stays hot long after it has cooled."),
    "coconut-bao": N_("A cloud with eighteen pleats."),
    "firecracker-pretzel": N_("Take a bite and stand well back."),
}

MEDALS = {Medal.BRONZE: N_("Bronze"), Medal.SILVER: N_("Silver"), Medal.GOLD: N_("Gold")}

MEDAL_AIMS = {
    Medal.BRONZE: N_("Time for bronze"),
    Medal.SILVER: N_("Time for silver"),
    Medal.GOLD: N_("Time for gold"),
}
