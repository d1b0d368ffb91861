"""HTTP and storage. No game rule lives here."""

VERSION = "1.0.0"
