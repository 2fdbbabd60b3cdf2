"""Everyone in the bar, each drawn as legs, a top and a head, from the side, front and back."""
