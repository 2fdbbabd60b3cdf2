"""The house band’s two numbers, and its stings."""
