"""Lets `python -m pentacade` stand in for the `pentacade` command."""

from pentacade.cli.main import main

main()
