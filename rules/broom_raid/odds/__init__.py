"""Exact odds of a judge, and of a race by revision 3."""
