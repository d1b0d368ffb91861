"""The formats of the tools that tables already use."""
