"""The games: pure, typed, with no framework, I/O, clock or global randomness."""
