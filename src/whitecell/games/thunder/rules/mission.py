"""A whole mission, from what its craft looked at to the draft of its report."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field

from whitecell.engine.dice import Dice, Purpose, Throw
from whitecell.engine.model import Model
from whitecell.engine.working import Basis, Step, total
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.rules import accuracy
from whitecell.games.thunder.rules.analysis import Work, hours_rule, hours_steps
from whitecell.games.thunder.rules.entries import Entry, Eye, detail_of, entry_of, limit_step, misplaced, mistaken
from whitecell.games.thunder.rules.globe import Point
from whitecell.games.thunder.rules.resolution import roll_blur, sharpness_of
from whitecell.games.thunder.rules.sensors import Hindrance, Thing, Viewing, hidden_by
from whitecell.games.thunder.rules.sightings import Share, hindrances_of, reported, roll_bonus, share_of, with_bonus
from whitecell.games.thunder.tables import Percent, Positive, Sensor


class Ruled(Model):
    """The umpire's own figures, each in place of a step's result."""

    hindrances: tuple[Hindrance, ...] | None = Field(None, description="just these hindrances apply, or none")
    hours: int | None = Field(None, ge=0, le=10_000, description="the hours of analysis")
    sightings: Percent | None = Field(None, description="the percentage of sightings, pS")
    metres: Positive | None = Field(None, description="the resolution of its pictures")
    accuracy: Percent | None = Field(None, description="the accuracy")


class Tasking(NamedTuple):
    work: Work
    viewings: tuple[Viewing, ...]
    centre: Point
    radius: float
    kinds: tuple[str, ...]
    bands: tuple[str, ...]
    sides: tuple[str, ...]
    rush: bool
    tactical: bool
    ruled: Ruled

    @property
    def sensors(self) -> list[Sensor]:
        return [each.payload.sensor for each in self.viewings]

    @property
    def flown(self) -> bool:
        return self.viewings[0].hours is not None


class Row(Model):
    name: str
    truth: str
    entry: Entry | None = None
    note: str = ""


class Findings(Model):
    hours: int
    sightings_percent: float
    metres: float
    accuracy_percent: int
    working: tuple[Step, ...]
    rows: tuple[Row, ...]


def hours_of(dice: Dice, tasking: Tasking, rules: Rules) -> Share:
    steps = hours_steps(hours_rule(tasking.work, rules)(dice), tasking.work, rules)
    return _ruled(Share(total(steps, "h"), steps), tasking.ruled.hours, "GT7", "h")


def shares_of(tasking: Tasking, rules: Rules) -> list[Share]:
    hindrances = tasking.ruled.hindrances
    return [share_of(each, hindrances_of(each, tasking.rush, hindrances), rules) for each in tasking.viewings]


def best_share(tasking: Tasking, rules: Rules) -> Share:
    return max(shares_of(tasking, rules), key=lambda share: share.percent)


def accuracy_of(dice: Dice, tasking: Tasking) -> Share:
    """Before any bonus."""
    work = tasking.work
    if tasking.flown:
        return accuracy.uav_accuracy(tasking.viewings[0])
    return accuracy.roll_accuracy(dice, work.fatigued and not work.war_footing, work.subject)


def percentages_of(dice: Dice, tasking: Tasking, rules: Rules) -> tuple[Share, Share]:
    """pS and accuracy, which share the roll for more than one family."""
    bonus, ruled = roll_bonus(dice, tasking.sensors, tasking.work.subject, rules), tasking.ruled
    return (
        _ruled(with_bonus(best_share(tasking, rules), bonus, rules), ruled.sightings, "GT16", "%"),
        _ruled(with_bonus(accuracy_of(dice, tasking), bonus, rules), ruled.accuracy, "GT22", "%"),
    )


def eyes_of(dice: Dice, tasking: Tasking, rules: Rules) -> tuple[list[Eye], float, list[Step]]:
    """The sensors that saw anything at all, the best resolution, and the working."""
    blur, ruled = roll_blur(dice, tasking.viewings, tasking.rush, tasking.work.subject), tasking.ruled
    every, eyes, steps = [], [], list[Step]()
    for viewing, share in zip(tasking.viewings, shares_of(tasking, rules), strict=True):
        metres, working = sharpness_of(viewing, blur, rules)
        every.append(Eye(viewing, ruled.metres if ruled.metres and viewing.payload.sensor.images else metres))
        eyes += every[-1:] * bool(share.percent or ruled.sightings)
        steps += working
    steps += [Step("GT19", Basis.UMPIRE, f"The umpire makes it {ruled.metres:g} m")] if ruled.metres else []
    return eyes, min(eye.metres for eye in eyes or every), steps


def assess(dice: Dice, tasking: Tasking, rules: Rules) -> Findings:
    hours = hours_of(dice, tasking, rules)
    seen, right = percentages_of(dice, tasking, rules)
    eyes, metres, sharpness = eyes_of(dice, tasking, rules)
    rows = _rows(dice, tasking, eyes, seen.percent, round(right.percent), rules)
    return Findings(
        hours=round(hours.percent),
        sightings_percent=seen.percent,
        metres=metres,
        accuracy_percent=round(right.percent),
        working=(*hours.steps, *seen.steps, *sharpness, *right.steps, limit_step(tasking.kinds, rules)),
        rows=tuple(rows),
    )


def _ruled(share: Share, figure: int | None, rule: str, unit: str) -> Share:
    if figure is None:
        return share
    step = Step(rule, Basis.UMPIRE, f"The umpire makes it {figure}", figure - total(share.steps, unit), unit)
    return Share(figure, (*share.steps, step))


def _search(tasking: Tasking, eyes: Sequence[Eye], rules: Rules) -> tuple[list[tuple[Thing, list[Eye]]], list[Row]]:
    """What was found, as it last stood and largest first, with the sensors that found it; and what was not."""
    found: dict[str, tuple[Thing, list[Eye]]] = {}
    missed: dict[str, tuple[Thing, list[str]]] = {}
    for viewing in sorted(tasking.viewings, key=lambda each: each.minute):
        eye = next((each for each in eyes if each.viewing is viewing), None)
        for thing in viewing.things:
            why = hidden_by(thing, viewing, tasking.bands, rules) or ("" if eye else "no view")
            if eye and not why and detail_of(thing, eye, rules):
                earlier, others = found.get(thing.name, (thing, []))
                found[thing.name] = thing, [*(others if earlier == thing else []), eye]
            else:
                missed.setdefault(thing.name, (thing, []))[1].append(why or "too small")
    rows = [
        Row(name=name, truth=str(thing), note=", ".join(dict.fromkeys(reasons)))
        for name, (thing, reasons) in sorted(missed.items())
        if name not in found
    ]
    classes = rules.tables.classes
    return sorted(found.values(), key=lambda each: (-classes[each[0].kind].size, -each[0].count, each[0].name)), rows


def _rows(dice: Dice, tasking: Tasking, eyes: Sequence[Eye], percent: float, right: int, rules: Rules) -> list[Row]:
    found, missed = _search(tasking, eyes, rules)
    kept, subject = found[: reported(len(found), percent)], tasking.work.subject
    die = accuracy.uav_deviation_die(tasking.tactical) if tasking.flown else accuracy.deviation_die(tasking.sensors)
    errors, scatter = accuracy.roll_errors(dice, len(kept), right, die, subject), 0
    if any(not any(eye.viewing.payload.sensor.images for eye in seen_by) for _, seen_by in kept):
        purpose = Purpose("GT3", Basis.RULING, f"{subject}, scatter of signals fixes", subject)
        scatter = dice.roll(purpose, Throw((100,), int, str))
    rows = []
    for place, (thing, seen_by) in enumerate(kept):
        shown, note = thing, ""
        if place in errors:
            shown, note = _false(thing, seen_by, errors[place], tasking, rules), f"FALSE, deviation {errors[place]}"
        entry = entry_of(shown, seen_by, tasking.bands, f"{subject} {scatter}", rules)
        rows.append(Row(name=thing.name, truth=str(thing), entry=entry, note=note))
    omitted = [Row(name=thing.name, truth=str(thing), note=f"pS {percent:.0f}%") for thing, _ in found[len(kept) :]]
    return [*rows, *omitted, *missed]


def _false(thing: Thing, eyes: Sequence[Eye], deviation: int, tasking: Tasking, rules: Rules) -> Thing:
    """A class that these sensors could not have seen would give the entry away."""
    guises = (thing.model_copy(update={"kind": kind}) for kind in tasking.kinds)
    kinds = [guise.kind for guise in guises if all(detail_of(guise, eye, rules) for eye in eyes)]
    taken_for = mistaken(thing, deviation, kinds, tasking.sides, rules)
    # A signals fix has no count to get wrong, so its place is wrong at any deviation.
    imaged = any(eye.viewing.payload.sensor.images for eye in eyes)
    if deviation < 3 and imaged:
        return taken_for
    point = misplaced(thing, deviation, tasking.centre, tasking.radius, neat=imaged)
    return taken_for.model_copy(update={"point": point})
