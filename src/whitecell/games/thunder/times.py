"""Game time, in whole minutes since 1970 began. It is all UTC."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from whitecell.names import counted, quoted
from whitecell.refusal import FieldPath, Refusal

HOUR, DAY, WEEK = 60, 24 * 60, 7 * 24 * 60
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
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
_TIME = re.compile(
    r"(?P<hour>\d\d?)(?:[:.]?(?P<minute>[0-5]\d)(?::[0-5]\d(?:\.\d+)?)?)? ?(?:(?P<half>[ap])\.?m\.?)? ?"
    r"(?:z|utc|gmt)?(?:(?P<sign>[-+])(?P<ahead>0\d|1[0-4]):?(?P<and>[0-5]\d))?",
    re.ASCII,
)
_YEARS = range(1900, 2201)


def moment(minute: int) -> datetime:
    return _EPOCH + timedelta(minutes=minute)


def minute_of(text: str, at: FieldPath) -> int:
    tidy = _WEEKDAY.sub("", _tidy(text))
    for read in filter(None, (form.fullmatch(tidy) for form in _DATES)):
        days = _days(read)
        minute = 0 if read["time"] in (None, "utc", "gmt") else _time(read["time"])
        if len(days) > 1:
            spelt = " or ".join(f"{day.day} {day:%B} {day.year}" for day in sorted(days))
            raise Refusal(f"{quoted(text)} could be {spelt}", "Write the month's name.", at=at)
        if days and minute is not None:
            return _minutes(days.pop()) + minute
    advice = "Write it as 2000-03-01 or 1 March 2000, between 1900 and 2200, with any time after it as 14:30."
    if re.fullmatch(r"\d{5}([.,]\d+)?", tidy):
        advice = "It may be a spreadsheet's count of days. Format the cell as a date."
    raise Refusal(f"{quoted(text)} is not a date", advice, at=at)


def _days(read: re.Match[str]) -> set[datetime]:
    """Each day that it could mean. 01/02/2000 is two, and 13/02/2000 only one."""
    named = (number for number, name in enumerate(_MONTHS, 1) if name.startswith(read["month"]))
    day, month = int(read["day"]), int(read["month"]) if read["month"].isdigit() else next(named, 0)
    days = set()
    for date in [(month, day), *[(day, month)] * ("either" in read.groupdict())]:
        with suppress(ValueError):
            days.add(datetime(int(read["year"]), *date, tzinfo=UTC))
    return {each for each in days if each.year in _YEARS}


def minute_of_day(text: str, at: FieldPath) -> int:
    if (minute := _time(_tidy(text))) is None:
        raise Refusal(f"{quoted(text)} is not a time of day", "Write it as 14:30, in UTC.", at=at)
    return minute % DAY


def _time(text: str) -> int | None:
    """Minutes after midnight UTC, which an offset can carry into the day before or after."""
    if not (read := _TIME.fullmatch(text)) or not (read["minute"] or read["half"]):
        return None
    hour = int(read["hour"])
    if hour not in (range(1, 13) if read["half"] else range(24)):
        return None
    hour = hour % 12 + 12 * (read["half"] == "p") if read["half"] else hour
    ahead = int(f"{read['sign']}1") * (int(read["ahead"]) * HOUR + int(read["and"])) if read["sign"] else 0
    return hour * HOUR + int(read["minute"] or 0) - ahead


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def months_after(minute: int, months: int) -> int:
    """A day that the last month lacks runs over into the next."""
    start = moment(minute)
    years, month = divmod(start.month - 1 + months, 12)
    return _minutes(start.replace(year=start.year + years, month=month + 1, day=1)) + (start.day - 1) * DAY


def _minutes(when: datetime) -> int:
    return (when - _EPOCH) // timedelta(minutes=1)


def dated(minute: int, *, year: bool = False) -> str:
    when = moment(minute)
    return f"{when.day} {when:%b}{f' {when.year}' * year} {when:%H:%M}"


def between(first: int, last: int) -> str:
    return dated(first) if first == last else f"{dated(first)} to {dated(last)}"


def age(minutes: int) -> str:
    return counted(minutes // HOUR, "hour") if minutes < 2 * DAY else counted(minutes // DAY, "day")
