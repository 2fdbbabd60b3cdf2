"""The top of the shell: the frame loop, the launcher, and the way between games."""
