"""The browser host, side by side with Phaser."""
