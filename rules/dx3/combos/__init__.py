"""Combos (組み合わせ): `legality` says whether effects combine, `merge` what they make, and `resolve` does both."""
