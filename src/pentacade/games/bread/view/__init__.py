"""What a run looks and sounds like. It reads the world and never changes it."""
