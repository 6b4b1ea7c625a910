"""Light AA guns, by the names that players give them: AA10."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, Field

from whitecell.games.cas.options import Rules, TwoPounder
from whitecell.names import quoted
from whitecell.refusal import Refusal

_NUMBER = r"(\d+(?:\.\d+)?|\.\d+)"
_POUNDER = re.compile(r"(\d+|two)[ -]*(?:pounder|pdr|pndr|pr\b|lb)")
_POUNDERS_MM = {"1": 37, "2": 40, "3": 47, "6": 57}
_MEASURED = re.compile(rf"{_NUMBER}(?:/\d+)?[ -]*(mm|cm|in|\"|”|″)")
_MM = {"mm": Decimal(1), "cm": Decimal(10)}
_INCH = Decimal("25.4")
_SMALLEST_MM = 5  # a bare number below this is more likely inches, or half of a decimal comma


def _is_two_pounder(gun: str) -> bool:
    pounder = _POUNDER.search(gun.lower())
    return pounder[1] in ("2", "two") if pounder else bool(re.search(r"pom[ -]?pom", gun.lower()))


def calibre_mm(gun: str) -> Decimal:
    text = gun.lower()
    if measured := _MEASURED.search(text):
        return Decimal(measured[1]) * _MM.get(measured[2], _INCH)
    pounder = _POUNDER.search(text)
    if size := _POUNDERS_MM.get("2" if _is_two_pounder(gun) else pounder[1] if pounder else ""):
        return Decimal(size)
    if hundredths := re.search(r"(?:(?<![1-9])\.(\d{1,3})\b|\b(\d\d)[ -]*cal)", text):
        return Decimal(f"0.{hundredths[1] or hundredths[2]}") * _INCH
    if re.fullmatch(_NUMBER, text) and Decimal(text) >= _SMALLEST_MM:
        return Decimal(text)
    raise Refusal(
        f"{quoted(gun)} does not give a gun's size", "Write it as 20mm, 3.7cm, 1.1in or 2-pounder.", rule="AA10"
    )


def _sized(gun: str) -> str:
    calibre_mm(gun)
    return gun


Gun = Annotated[str, Field(max_length=60), AfterValidator(_sized)]


def counts_as_heavy(gun: str, rules: Rules) -> bool:
    if _is_two_pounder(gun):
        return rules.options.two_pounder is TwoPounder.HEAVY
    return calibre_mm(gun) >= rules.tables.heavy_guns.mm


def has_two_pounder(guns: Iterable[str]) -> bool:
    return any(map(_is_two_pounder, guns))
