"""The pictures of the tour. All are in groups, so that no other mode loads them."""
