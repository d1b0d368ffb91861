"""Programs that some tests need beyond Python."""

import os

import pytest


def missing(what):
    """Skip for want of a program, and say so. CI installs them all, so there it is a failure."""
    if os.environ.get("CI"):
        pytest.fail(f"missing in CI: {what}")
    pytest.skip(f"missing: {what}")
