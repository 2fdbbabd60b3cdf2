"""The pictures, fonts and sounds of Coding Monkey."""
