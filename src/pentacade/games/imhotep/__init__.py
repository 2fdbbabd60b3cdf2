"""Imhotep's Revenge: conjure blocks to find a way out of the pyramid. Internal."""
