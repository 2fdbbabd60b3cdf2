"""The drawing kit: small functions that return SVG, with y down and light from the upper left."""
