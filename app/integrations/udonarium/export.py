"""A Double Cross character as the zip that Udonarium makes a piece from. Its content is the CCFOLIA token's."""

from base64 import b64encode
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, tostring
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rules.core.model import model
from rules.core.referee import Referee
from rules.dx3.characters import Character
from rules.dx3.house_rules import HouseRules

from ..ccfolia.export import CcfoliaToken, Dx3CcfoliaExport, export_work, token_of
from ..ccfolia.palette import BONUS_DICE, ENCROACHMENT, JAPANESE, TOTAL, Palette, inert
from ..tiers import HIGHEST, tier_starts

# A gauge needs a maximum for its slider.
_SLIDERS = {ENCROACHMENT: 300, TOTAL: 200}


@model
class Dx3UdonariumExport:
    """A character to take to Udonarium (ユドナリウム)."""

    character: Character
    """The character (キャラクター). Its saved combos make the chat palette."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール)."""


@model
class UdonariumPiece:
    """A piece (コマ). Save either form as a file, and drop it on the table."""

    xml: str
    """The piece, for a file ending in `.xml`."""
    zip_base64: str
    """A zip of that file, as Udonarium itself saves a piece, in base64."""


def _data(parent: Element, name: str, value: object = "", **attributes: str) -> Element:
    element = SubElement(parent, "data", name=name, **attributes)  # type: ignore[arg-type]
    element.text = str(value)
    return element


def _bonus_formula(export: Dx3UdonariumExport) -> str:
    """Udonarium's variables nest, so the bonus follows the gauge: each term rounds down to 0 below its step."""
    palette = Palette(export.character, export.house_rules, tier_lines=False)
    starts = tier_starts(export.character.standing(0, export.house_rules))[1:]
    steps = [start for start in starts if palette.bonus_dice(start) > palette.bonus_dice(start - 1)]
    return "+".join(f"({{{ENCROACHMENT}}}+{HIGHEST - start})/{HIGHEST}" for start in steps) or "0"


def _piece(token: CcfoliaToken, remarks: list[str], bonus: str) -> Element:
    piece = Element("character", {"location.name": "table", "location.x": "0", "location.y": "0", "posZ": "0"})
    root = _data(piece, "character")
    _data(_data(root, "image"), "imageIdentifier", type="image")
    common, detail = _data(root, "common"), _data(root, "detail")
    _data(common, "name", token.name)
    _data(common, "size", 1)
    gauges, figures, notes = (_data(detail, group) for group in ("リソース", "能力値", "情報"))
    for gauge in token.status:
        if gauge.label != BONUS_DICE:
            most = max(_SLIDERS.get(gauge.label, gauge.max), gauge.value)
            _data(gauges, gauge.label, most, type="numberResource", currentValue=str(gauge.value))
    for name, value in [*((param.label, param.value) for param in token.params), ("行動値", str(token.initiative))]:
        _data(figures, name, value)
    _data(notes, "メモ", "\n".join([token.memo, *remarks]), type="note")
    SubElement(piece, "chat-palette", dicebot="DoubleCross").text = f"{token.commands}\n//{BONUS_DICE}={bonus}"
    return piece


def _as_token_request(export: Dx3UdonariumExport) -> Dx3CcfoliaExport:
    return Dx3CcfoliaExport(character=export.character, house_rules=export.house_rules, tier_lines=False)


def piece_work(export: Dx3UdonariumExport) -> int:
    return export_work(_as_token_request(export))


def export_piece(export: Dx3UdonariumExport, ref: Referee) -> UdonariumPiece:
    token = token_of(_as_token_request(export), ref)
    ref.summarize("udonarium.summary/export", name=export.character.name, lines=len(token.commands.splitlines()))
    # Whoever takes the zip alone sees no steps, so they go in the piece's memo too.
    remarks = [inert(JAPANESE(step.phrase)) for step in ref.steps]
    xml = tostring(_piece(token, remarks, _bonus_formula(export)), "utf-8", xml_declaration=True)
    return UdonariumPiece(xml=xml.decode(), zip_base64=b64encode(_zipped(xml)).decode())


def export_zip(export: Dx3UdonariumExport) -> bytes:
    return _zipped(export_piece(export, Referee()).xml.encode())


def _zipped(xml: bytes) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        archive.writestr(ZipInfo("data.xml"), xml, ZIP_DEFLATED)
    return packed.getvalue()
