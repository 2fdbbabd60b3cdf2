"""The `pentacade` command, one module per subcommand. Internal."""
