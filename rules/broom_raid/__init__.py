"""Broom Raid (ブルームレイド), a race for Night Wizard."""
