"""What the tour adds to the view of a fight: the bars’ machinery, the bosses and the road."""
