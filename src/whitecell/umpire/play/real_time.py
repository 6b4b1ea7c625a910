"""Deadlines are in real time, which no report carries."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from whitecell.files.dates import date_in, time_in
from whitecell.names import counted, fold, quoted, suggest
from whitecell.refusal import Refusal

_HOURS = {"h": 1, "hr": 1, "hour": 1, "d": 24, "day": 24, "w": 7 * 24, "week": 7 * 24}
_PERIODS = {"daily": "1 day", "weekly": "1 week", "fortnightly": "2 weeks"}
_MOST_HOURS = 366 * 24
_ZONE = re.compile(r"(?:^|[\s,(]+)(?P<name>[a-z]+/[a-z][\w/+ -]{0,40})\)?$", re.IGNORECASE)
_DAY = re.compile(r"(?P<day>today|tomorrow|mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ?(?:at )?(?P<time>.*)")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_END_OF_DAY = time(23, 59)
_HOW = ' A deadline can also be "3 days", "Friday 6pm" or now, and can end in a zone such as Europe/Berlin.'


@dataclass(frozen=True)
class Deadline:
    """When the open step's orders are due. The `excused` cannot be late for it.

    If there are `hours`, each later step has that long. Where they are whole days, and the umpire named a
    `time_of_day`, every later deadline is at that time by the clocks of the `zone`.
    """

    at: datetime
    hours: int = 0
    excused: tuple[str, ...] = ()
    zone: str = ""
    time_of_day: time | None = None

    def __str__(self) -> str:
        offset = self.at.isoformat()[-6:].replace("+00:00", "")
        named = f" ({self.zone})" if self.zone else ""
        return f"{self.at:%a} {self.at.day} {self.at:%b %Y %H:%M} UTC{offset}{named}"

    def renewed(self, opened: datetime) -> "Deadline":
        """The deadline of a step that opens at this moment."""
        clocks = ZoneInfo(self.zone) if self.zone else self.at.tzinfo
        if self.time_of_day is None or self.hours % 24:
            at = _after(opened, self.hours, clocks)
        else:
            day = opened.astimezone(clocks).date() + timedelta(hours=self.hours)
            at = datetime.combine(day, self.time_of_day, clocks)
        return replace(self, at=_with_fixed_offset(at), excused=())


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def deadline_in(when: str, each: str = "") -> Deadline:
    """A time with no zone is this computer's. A day with no time lasts until its end."""
    named = _ZONE.search(when.strip())
    text = when.strip()[: named.start() if named else None].strip().lower()
    zone = _zone_named(named["name"]) if named else _own_zone()
    clocks, hours = ZoneInfo(zone) if zone else now().astimezone().tzinfo, hours_in(each) if each else 0
    if text == "now":
        return Deadline(_with_fixed_offset(now().astimezone(clocks)), hours, zone=zone)
    with suppress(Refusal):
        return Deadline(_with_fixed_offset(_after(now(), hours_in(text), clocks)), hours, zone=zone)
    day, clock = _day_and_time(text, clocks)
    if day.year < 2000:
        raise Refusal(f"{quoted(when)} is long past", "A deadline is in real time, and not the game's.")
    if clock.tzinfo and named:
        raise Refusal(f"{quoted(when)} has two time zones", "Keep one.")
    if clock.tzinfo:
        zone, clocks = "", clock.tzinfo
    at = _with_fixed_offset(datetime.combine(day, clock, clocks))
    return Deadline(at, hours, zone=zone, time_of_day=clock.replace(tzinfo=None))


def hours_in(text: str) -> int:
    words = re.sub(r"^(?:in|every|each) ", "", text.strip().lower())
    words = _PERIODS.get(words, words)
    read = re.fullmatch(r"(?:([0-9]{1,4}) ?|an? |one |(?=(?:day|week)$))([a-z]+?)s?", words)
    if not (read and read[2] in _HOURS and 0 < (hours := int(read[1] or 1) * _HOURS[read[2]]) <= _MOST_HOURS):
        raise Refusal(f"{quoted(text)} is not a length of time", 'Write it as "3 days" or "36 hours", up to a year.')
    return hours


def length(hours: int) -> str:
    return counted(hours, "hour") if hours % 24 else counted(hours // 24, "day")


def _day_and_time(text: str, clocks: tzinfo | None) -> tuple[date, time]:
    """A time alone, or a day of the week, is the next one to come."""
    near = _DAY.fullmatch(text)
    word, rest = (near["day"], near["time"]) if near else ("", text)
    clock = _END_OF_DAY if near and not rest else time_in(rest)
    if clock:
        present = now().astimezone(clock.tzinfo or clocks)
        days = [present.date() + timedelta(ahead) for ahead in range(8)]
        if word in ("today", "tomorrow"):
            return days[0] if word == "today" else days[1], clock
        coming = (day for day in days if datetime.combine(day, clock, present.tzinfo) > present)
        return next(day for day in coming if word in ("", _WEEKDAYS[day.weekday()])), clock
    try:
        day, clock = date_in(text)
    except Refusal as refusal:
        refusal.advice += _HOW
        raise
    return day, clock or _END_OF_DAY


def _zone_named(name: str) -> str:
    zones = {fold(zone): zone for zone in sorted(available_timezones())}
    if fold(name) not in zones:
        raise Refusal(f"{quoted(name)} is not a time zone", suggest(name, zones.values()))
    return zones[fold(name)]


def _own_zone() -> str:
    """The name of this computer's zone. It is empty for UTC, and for a zone that is set by a rule with no name."""
    from tzlocal import get_localzone_name

    with suppress(ZoneInfoNotFoundError):
        name = get_localzone_name() or ""
        return name if "/" in name and not name.endswith("/UTC") else ""
    return ""


def _after(moment: datetime, hours: int, clocks: tzinfo | None) -> datetime:
    """Rounded up to the hour."""
    return (moment + timedelta(hours=hours + 1, seconds=-1)).astimezone(clocks).replace(minute=0, second=0)


def _with_fixed_offset(moment: datetime) -> datetime:
    """As a game file gives it back."""
    return moment.astimezone(timezone(moment.utcoffset() or timedelta()))
