"""Numbers that depend on an effect's level."""

from typing import Annotated

from annotated_types import MaxLen

from ..core.formula import MAX_LENGTH, well_formed
from ..core.model import Checked, Named, Number

Formula = Annotated[
    Number | Annotated[str, MaxLen(MAX_LENGTH), Checked(well_formed)],
    Named(
        "Dx3Formula",
        "An integer, or a formula in `LV` with `+ - * /` (rounding down) and brackets, such as `LV*2+4`. "
        "It has up to 50 numbers and signs, brackets nest up to 16 deep, and every value stays within ±1,000,000.",
    ),
]
