"""The screens that any game may open: settings, controls, assists, a plain title and result."""
