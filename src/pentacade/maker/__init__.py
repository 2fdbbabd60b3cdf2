"""Runs a game from its maker's folder. Internal: `pentacade.api` names what is public."""
