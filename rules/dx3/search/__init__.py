"""The search for the best combo."""
