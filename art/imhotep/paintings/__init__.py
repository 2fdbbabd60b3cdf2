"""The wall paintings: six for each level, one for each of its rooms."""
