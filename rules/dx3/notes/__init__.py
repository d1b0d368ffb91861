"""An effect's note (効果) read into its fields and clauses, by a deterministic grammar: see docs/dx3-effects.md."""

from .reading import MAX_NOTE, Note, read_note

__all__ = ["MAX_NOTE", "Note", "read_note"]
