"""What games of levels share: their order, unlocking, best times, proofs and medals."""
