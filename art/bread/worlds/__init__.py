"""The look of each world: its tiles, and the layers that scroll behind them."""
