"""The pieces of BCDice's layout. Clients split its text on the arrow, so every character matters."""

from collections.abc import Iterable

from .syntax import Comparison

ARROW = " ＞ "
VERDICTS = {True: "成功", False: "失敗", None: None}


def arrows(*parts: str | None) -> str:
    return ARROW.join([part for part in parts if part is not None])


def commas(faces: Iterable[int]) -> str:
    return ",".join([f"{face}" for face in faces])


def scored(value: int, faces: Iterable[int]) -> str:
    return f"{value}[{commas(faces)}]"


def signed(modifier: int) -> str:
    return f"{modifier:+}" if modifier else ""


def against(target: Comparison | None) -> str:
    return f"{target.operator}{target.value}" if target else ""
