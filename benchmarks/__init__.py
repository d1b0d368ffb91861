"""Speed and memory, measured on loopback. Run with `make bench`; docs/performance.md has the figures."""
