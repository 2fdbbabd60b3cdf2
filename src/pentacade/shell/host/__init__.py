"""All that passes between a host and the app: plain records, and nothing that blocks."""
