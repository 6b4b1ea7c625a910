"""Dates and times of day, as people type them."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, time, timedelta, timezone

from whitecell.names import quoted
from whitecell.refusal import FieldPath, Refusal

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_DATES = [
    re.compile(rf"{form}(?:(?:t|,? (?:at )?)(?P<time>.+))?", re.ASCII)
    for form in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- ]?(?:of )?(?P<month>[a-z]{3,9})\.?,?[- ]?(?P<year>\d{4})",
        r"(?P<month>[a-z]{3,9})\.?[- ](?P<day>\d\d?)(?:st|nd|rd|th)?(?:, ?|[- ])(?P<year>\d{4})",
        r"(?P<either>(?P<day>\d\d?)[-/.](?P<month>\d\d?))[-/.](?P<year>\d{4})",
    )
]
_NO_YEAR = re.compile(
    r"(\d\d?(?:st|nd|rd|th)? ?(?:of )?[a-z]{3,9}|[a-z]{3,9} \d\d?(?:st|nd|rd|th)?)"
    r"(,? (?:at )?\d\d?(?::\d\d| ?[ap]m).*)?"
)
_TIME = re.compile(
    r"(?P<hour>\d\d?)(?:[:.]?(?P<minute>[0-5]\d)(?::[0-5]\d(?:\.\d+)?)?)? ?(?:(?P<half>[ap])\.?m\.?)? ?"
    r"(?P<utc>z|utc|gmt)?(?:(?P<sign>[-+])(?P<ahead>0\d|1[0-4]):?(?P<and>[0-5]\d))?",
    re.ASCII,
)
_YEARS = range(1900, 2201)


def date_in(text: str, at: FieldPath = ()) -> tuple[date, time | None]:
    """A date, and any time after it. The time has a zone only if one is written."""
    tidy = _WEEKDAY.sub("", _tidy(text))
    for read in filter(None, (form.fullmatch(tidy) for form in _DATES)):
        days, timed = _days(read), read["time"] not in (None, "utc", "gmt")
        if len(days) > 1:
            spelt = " or ".join(f"{day.day} {day:%B} {day.year}" for day in sorted(days))
            raise Refusal(f"{quoted(text)} could be {spelt}", "Write the month's name.", at=at)
        if days and ((clock := time_in(read["time"] or "")) or not timed):
            return days.pop(), clock
    advice = "Write it as 2000-03-01 or 1 March 2000, between 1900 and 2200, with any time after it as 14:30."
    if re.fullmatch(r"\d{5}([.,]\d+)?", tidy):
        advice = "It may be a spreadsheet's count of days. Format the cell as a date."
    raise Refusal(f"{quoted(text)} is not a date", advice, at=at)


def with_year(text: str, today: date) -> str:
    """A date such as "9 April 14:00" is given the year that brings it nearest to today. Any other text is unchanged."""
    if not (read := _NO_YEAR.fullmatch(_WEEKDAY.sub("", _tidy(text)))):
        return text
    distances = {}
    for year in (today.year + 1, today.year, today.year - 1):
        with suppress(Refusal):
            whole = f"{read[1]} {year}{read[2] or ''}"
            distances[whole] = abs(date_in(whole)[0] - today)
    return min(distances, key=distances.__getitem__, default=text)


def time_in(text: str) -> time | None:
    if not (read := _TIME.fullmatch(_tidy(text))) or not (read["minute"] or read["half"]):
        return None
    hour, zone = int(read["hour"]), UTC if read["utc"] else None
    if hour not in (range(1, 13) if read["half"] else range(24)):
        return None
    if read["sign"]:
        zone = timezone(int(f"{read['sign']}1") * timedelta(hours=int(read["ahead"]), minutes=int(read["and"])))
    if read["half"]:
        hour = hour % 12 + (12 if read["half"] == "p" else 0)
    return time(hour, int(read["minute"] or 0), tzinfo=zone)


def _days(read: re.Match[str]) -> set[date]:
    """Each day that it could mean. 01/02/2000 is two, and 13/02/2000 only one."""
    named = (number for number, name in enumerate(_MONTHS, 1) if name.startswith(read["month"]))
    day, month = int(read["day"]), int(read["month"]) if read["month"].isdigit() else next(named, 0)
    days = set()
    readings = [(month, day), (day, month)] if "either" in read.groupdict() else [(month, day)]
    for pair in readings:
        with suppress(ValueError):
            days.add(date(int(read["year"]), *pair))
    return {each for each in days if each.year in _YEARS}


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
