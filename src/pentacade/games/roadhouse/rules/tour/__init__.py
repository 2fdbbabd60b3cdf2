"""The tour: twelve bars in one run, with a perk chosen on the road between them."""
