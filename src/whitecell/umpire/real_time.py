"""Deadlines are in real time, which no report carries."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from whitecell.files.dates import date_in
from whitecell.names import counted, quoted
from whitecell.refusal import Refusal

_HOURS = {"h": 1, "hr": 1, "hour": 1, "d": 24, "day": 24, "w": 7 * 24, "week": 7 * 24}
_MOST_HOURS = 366 * 24


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def hours_in(text: str) -> int:
    read = re.fullmatch(r"(?:in )?([0-9]{1,4}) ?([a-z]+?)s?", text.strip().lower())
    if not (read and read[2] in _HOURS and 0 < (hours := int(read[1]) * _HOURS[read[2]]) <= _MOST_HOURS):
        raise Refusal(f"{quoted(text)} is not a length of time", 'Write it as "3 days" or "36 hours", up to a year.')
    return hours


def moment_in(text: str) -> datetime:
    """A time with no zone is this computer's. A date with no time lasts until the end of that day."""
    if text.strip().lower() == "now":
        return now().astimezone()
    with suppress(Refusal):
        return after(now().astimezone(), hours_in(text))
    try:
        day, clock = date_in(text)
    except Refusal as refusal:
        refusal.advice += ' A deadline can also be "3 days", or now.'
        raise
    if day.year < 2000:  # which some systems cannot put in their own zone
        raise Refusal(f"{quoted(text)} is long past", "A deadline is in real time, and not the game's.")
    moment = datetime.combine(day, clock or time(23, 59))
    return moment if moment.tzinfo else moment.astimezone()


def after(moment: datetime, hours: int) -> datetime:
    """Rounded up to the hour."""
    return (moment + timedelta(hours=hours + 1, seconds=-1)).replace(minute=0, second=0)


def dated(moment: datetime) -> str:
    return f"{moment:%a} {moment.day} {moment:%b %Y %H:%M} UTC{moment.isoformat()[-6:].replace('+00:00', '')}"


def length(hours: int) -> str:
    return counted(hours, "hour") if hours % 24 else counted(hours // 24, "day")
