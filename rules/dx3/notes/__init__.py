"""An effect's note (効果) read into its fields and clauses, by a deterministic grammar: see docs/dx3-notes.md."""

from .draft import WeaponTypes
from .reading import MAX_NOTE, Note, Status, read_note
from .summary import summary

__all__ = ["MAX_NOTE", "Note", "Status", "WeaponTypes", "read_note", "summary"]
