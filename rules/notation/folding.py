"""Text as people type it, to the characters that the grammar knows."""

_FOLDS: dict[int, str | int] = {
    **{code: chr(code).upper() for code in range(ord("a"), ord("z") + 1)},
    **{code + 0xFEE0: chr(code).upper() for code in range(ord("!"), ord("~") + 1)},
    # A Japanese keyboard gives ー for the minus key, and 、 for the comma.
    **str.maketrans("−ー‐–×÷、\ufeff\u200b", "----*/,  "),
}


def fold(text: str) -> str:
    """Half-width capitals, one character for one (which NFKC is not), so that positions hold."""
    return text.upper() if text.isascii() else text.translate(_FOLDS)
