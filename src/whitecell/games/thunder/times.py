"""Game time, in whole minutes since 1970 began. It is all UTC."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from whitecell.names import counted, quoted
from whitecell.refusal import FieldPath, Refusal

HOUR, DAY, WEEK = 60, 24 * 60, 7 * 24 * 60
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_DATES = ("%Y-%m-%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_YEARS = range(1900, 2201)


def moment(minute: int) -> datetime:
    return _EPOCH + timedelta(minutes=minute)


def minute_of(text: str, at: FieldPath) -> int:
    """01/02/2000 is not taken, because it means two different days."""
    tidy = re.sub(r"(?<=\d)T(?=\d)|,", " ", text).removesuffix("UTC").removesuffix("Z")
    for form in (date + time for date in _DATES for time in ("", " %H:%M", " %H:%M:%S")):
        with suppress(ValueError):
            if (read := datetime.strptime(" ".join(tidy.split()), form)).year in _YEARS:
                return _minutes(read.replace(tzinfo=UTC))
    advice = "Write it as 2000-03-01 or 1 March 2000, between 1900 and 2200, with any time after it as 14:30."
    raise Refusal(f"{quoted(text)} is not a date", advice, at=at)


def minute_of_day(text: str, at: FieldPath) -> int:
    if not (read := re.fullmatch(r"([01]?\d|2[0-3])[:.]?([0-5]\d) ?(?:Z|UTC)?", text, re.IGNORECASE)):
        raise Refusal(f"{quoted(text)} is not a time of day", "Write it as 14:30, in UTC.", at=at)
    return int(read[1]) * HOUR + int(read[2])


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
