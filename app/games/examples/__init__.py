"""Example bodies for the docs. Their characters and effects are invented."""
