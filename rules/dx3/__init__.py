"""Double Cross The 3rd Edition (ダブルクロス The 3rd Edition)."""
