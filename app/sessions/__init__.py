"""The session engine. It knows no game: each plugs in through `rules.core.play`."""
