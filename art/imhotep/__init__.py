"""The pictures, fonts and sounds of Imhotep's Revenge."""
