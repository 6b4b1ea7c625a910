"""Game time, in whole minutes since 1970 began. It is all UTC."""

from datetime import UTC, date, datetime, time, timedelta

from whitecell.files.dates import date_in, time_in, with_year
from whitecell.names import counted, quoted
from whitecell.refusal import FieldPath, Refusal

HOUR, DAY, WEEK = 60, 24 * 60, 7 * 24 * 60
EARLIEST, LATEST = -71 * 365 * DAY, 330 * 365 * DAY  # about the years 1900 and 2300
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def moment(minute: int) -> datetime:
    return _EPOCH + timedelta(minutes=minute)


def minute_of(text: str, at: FieldPath, now: int | None = None) -> int:
    """In play, where there is a `now`, the year can be left out, as it is in reports."""
    return _at(*date_in(text if now is None else with_year(text, moment(now).date()), at))


def minute_of_day(text: str, at: FieldPath) -> int:
    if (clock := time_in(text)) is None:
        raise Refusal(f"{quoted(text)} is not a time of day", "Write it as 14:30, in UTC.", at=at)
    return _at(_EPOCH, clock) % DAY


def _at(day: date, clock: time | None) -> int:
    return _minutes(datetime.combine(day, clock or time(), (clock and clock.tzinfo) or UTC))


def months_after(minute: int, months: int) -> int:
    """A day that the last month lacks runs over into the next."""
    start = moment(minute)
    years, month = divmod(start.month - 1 + months, 12)
    return _minutes(start.replace(year=start.year + years, month=month + 1, day=1)) + (start.day - 1) * DAY


def _minutes(when: datetime) -> int:
    return (when - _EPOCH) // timedelta(minutes=1)


def dated(minute: int, *, year: bool = False) -> str:
    when = moment(minute)
    return f"{when.day} {when:%b %Y %H:%M}" if year else f"{when.day} {when:%b %H:%M}"


def between(first: int, last: int) -> str:
    return dated(first) if first == last else f"{dated(first)} to {dated(last)}"


def age(minutes: int) -> str:
    return counted(minutes // HOUR, "hour") if minutes < 2 * DAY else counted(minutes // DAY, "day")
