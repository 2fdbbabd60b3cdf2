"""The synthesiser, its notation and the build of every sound; docs/sound.md is the guide."""
