"""Exact odds of checks, attacks and the backtrack."""
