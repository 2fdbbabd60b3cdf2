"""What a run looks and sounds like."""
