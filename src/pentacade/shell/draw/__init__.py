"""Drawing: the canvas that fills the draw list, and what helps to place things on it."""
