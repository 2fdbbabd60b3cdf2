"""Coding Monkey: an endless climb for bits. Internal."""
