"""The taskings that no other beats on time, fuel and detail all at once, and the best of them within limits."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import inf, prod

from whitecell.engine.advice import Advice, Column, Plan, command, typable
from whitecell.engine.game import Ruling
from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.advice.candidates import Candidate, Survey, Trade
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play import plans
from whitecell.games.thunder.play.advice import Aim
from whitecell.games.thunder.play.campaign import changed
from whitecell.games.thunder.play.request_fields import Wanted
from whitecell.games.thunder.play.state import Mission
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.questions.analysis_time import work_steps
from whitecell.games.thunder.rules.catalogue import families
from whitecell.games.thunder.rules.mission import shares_of
from whitecell.games.thunder.rules.report_entries import limit_step
from whitecell.games.thunder.rules.resolution import Blur, sharpness_of
from whitecell.games.thunder.rules.sensors import sensor_steps
from whitecell.games.thunder.rules.tracks import reach, tracks_step
from whitecell.games.thunder.rules.uavs import radius_covered
from whitecell.games.thunder.times import HOUR, between, dated
from whitecell.names import listed
from whitecell.refusal import Refusal

_MOST_SETS = 3000  # the budget, in sets of satellites that are weighed
_DETAIL = (
    "Detail is the share of objects sighted, multiplied by how well they are seen: 1 detected, 2 recognised, "
    "3 identified or 4 described. "
    "Hours and detail are averages."
)
_COLUMNS = (Column("hours", "Hours", "{:.0f}"), Column("fuel", "Fuel", "{}%"), Column("detail", "Detail"))


def best_tasking(view: View, side: str, asked: Aim, rules: Rules) -> Ruling:
    wanted = Wanted(**asked.model_dump(include=set(Wanted.model_fields)))
    want = wanted.want(view, rules)
    footing = view.teams[side].on_war_footing(view.stage, want.target.point)
    mission = Mission(side=side, number=0, title="", target=want.target, objectives=wanted.sought, bands=want.bands)
    mission = changed(mission, urgent=asked.urgent, wartime=view.stage > 1, war_footing=footing)
    survey = Survey(view, mission, want, asked.weather, asked.traits, rules)
    trades, whole = _trades(survey, view, side)
    if not (front := _unbeaten(trades)):
        advice = "Try other objectives, or bands for signals. Cameras need light and a clear sky."
        raise Refusal(f"No craft of {side} can report on this target", advice, rule="GT13", at=("target",))
    front.sort(key=lambda trade: _rank(trade, asked))
    best = front[0]
    if len(front) == 1:
        front += sorted((each for each in trades if each is not best), key=lambda each: _rank(each, asked))[:1]
    limits = [f"at most {asked.fuel}% of fuel" if asked.fuel else "no fuel"]
    limits += [f"a report within {asked.within:g} hours"] if asked.within else []
    fuel = f"{best.fuel}% of fuel" if best.fuel else "no fuel"
    return Advice(
        f"The most detail with {listed(limits)}, then the least fuel, then the soonest report. {_DETAIL}",
        list(_assumptions(view, asked, want, best, rules)),
        _COLUMNS,
        [_plan(trade, side, asked) for trade in front],
        f"detail {best.detail:.2f} of 4 in {best.hours:.0f} hours, for {fuel}",
        whole,
        "every tasking with at most one satellite of each family, or one UAV, was weighed"
        if whole
        else "there are too many taskings, so only the best looks of each family were tried together",
        list(_working(survey, best, want, rules)),
        warning="No tasking keeps to your limits, and this comes nearest" if any(_rank(best, asked)[:2]) else "",
    ).ruling()


def _trades(survey: Survey, view: View, side: str) -> tuple[list[Trade], bool]:
    """All that are worth weighing, and whether none was left out to stay within the budget."""
    alone = [survey.trade([candidate]) for satellite in view.satellites for candidate in survey.by_satellite(satellite)]
    rested = (view.teams[side].tired_until or 0) <= view.now
    by_family: dict[str, dict[object, Trade]] = {family: {} for family in plans.FAMILIES}
    # Of looks that are alike the soonest will do, unless a later one would find the analysts rested.
    for trade in sorted(alone, key=lambda each: each.candidates[0].minute):
        candidate = trade.candidates[0]
        alike = (
            changed(candidate.viewing, name="", minute=0 if rested else candidate.minute),
            candidate.task.live,
            trade.fuel,
        )
        by_family[candidate.viewing.payload.sensor.family].setdefault(alike, trade)
    most = longest = max(map(len, by_family.values()))
    while prod(min(len(each), most) + 1 for each in by_family.values()) > _MOST_SETS:
        most -= 1
    choices = [
        [None, *(trade.candidates[0] for trade in _foremost(list(each.values()))[:most])] for each in by_family.values()
    ]
    sets = ([candidate for candidate in chosen if candidate] for chosen in product(*choices))
    flown = (survey.trade([candidate]) for uav in view.uavs for candidate in survey.by_uav(uav))
    trades = [*alone, *(survey.trade(candidates) for candidates in sets if len(candidates) > 1), *flown]
    return [each for each in trades if each.detail], most == longest


def _foremost(trades: list[Trade]) -> list[Trade]:
    front = _unbeaten(trades)
    return sorted(trades, key=lambda each: (each not in front, each.fuel, -each.detail, each.hours))


def _unbeaten(trades: Iterable[Trade]) -> list[Trade]:
    """Of taskings that are equal in all three, the one with the fewest craft stands for the rest."""
    front: list[Trade] = []
    for trade in sorted(trades, key=lambda each: (-each.detail, each.fuel, each.hours, len(each.candidates))):
        if not any(other.fuel <= trade.fuel and other.hours <= trade.hours for other in front):
            front.append(trade)
    return front


def _rank(trade: Trade, asked: Aim) -> tuple[float, ...]:
    """Lower is better. The first two are how far it is over the limits."""
    late = max(trade.hours - (asked.within or inf), 0)
    return max(trade.fuel - asked.fuel, 0), late, -trade.detail, trade.fuel, trade.hours


def _clock(minute: int) -> str:
    return f"{minute // HOUR:02d}:{minute % HOUR:02d}"


def _words(trade: Trade) -> str:
    def said(candidate: Candidate) -> str:
        if candidate.sensor:
            return f"{candidate.task.craft} with {candidate.sensor}"
        if not candidate.move:
            return candidate.task.craft
        level = f" at E{candidate.move.level}" if candidate.viewing.payload.sensor.images else ""
        when = "" if candidate.over_at is None else f", {_clock(candidate.over_at)}"
        return f"{candidate.task.craft} moved overhead{level}{when}"

    return " + ".join(map(said, trade.candidates))


def _plan(trade: Trade, side: str, asked: Aim) -> Plan:
    """Its `events` are entered in order."""
    events: list[tuple[str, dict[str, object]]] = []
    for candidate in trade.candidates:
        if candidate.move:
            level = {"elevation": candidate.move.level} if candidate.viewing.payload.sensor.images else {}
            when = {} if candidate.over_at is None else {"at": _clock(candidate.over_at)}
            events.append(("manoeuvre", {"satellite": candidate.task.craft, "over": asked.target, **level, **when}))
    request = asked.model_dump(include={"target", "objectives", "radius", "bands", "urgent"}, exclude_defaults=True)
    sensor = {"sensor": trade.candidates[0].sensor} if trade.candidates[0].sensor else {}
    events.append(
        ("request", {**request, "using": tuple(candidate.task.craft for candidate in trade.candidates), **sensor})
    )
    parts = {"hours": trade.hours, "fuel": trade.fuel, "detail": trade.detail}
    typed = [command("event", side, name, *_flags(fields)) for name, fields in events]
    plain = typable([*(candidate.task.craft for candidate in trade.candidates), *asked.objectives])
    return Plan(
        _words(trade),
        parts | {"events": [{"event": name, "fields": each} for name, each in events]},
        typed if plain else [],
    )


def _flags(fields: dict[str, object]) -> Iterator[str]:
    for field, value in fields.items():
        yield f"--{field}"
        if value is not True:
            yield (
                ",".join(value)
                if isinstance(value, tuple)
                else f"{value:g}"
                if isinstance(value, float)
                else str(value)
            )


def _assumptions(view: View, asked: Aim, want: plans.Want, best: Trade, rules: Rules) -> Iterator[str]:
    traits = listed([*asked.traits, *(f"emitting {band}" for band in want.bands)]) or "cold, still and in the open"
    yield f"It is {dated(view.now)}. The sky will be {asked.weather.word}, with no masking or backscatter."
    yield f"What is sought lies at the target's centre, and is {traits}. Each class sought counts the same."
    yield "A manoeuvre goes straight over the target, at the first whole hour of each light. No craft fails."
    if view.dockets:
        yield "Missions in hand do not hold it up, though an urgent one would. A manoeuvre may upset their passes."
    for candidate in best.candidates:
        if candidate.sensor:
            if cut := radius_covered(candidate.task.type, want.target.radius, rules)[1]:
                yield f"{cut.text}. That is not counted against it."
        elif candidate.task.offset + want.target.radius > reach(
            rules.tables.satellites[candidate.task.type], candidate.viewing.level
        ):
            yield f"Part of the area lies outside the swath of {candidate.task.craft}. That is not counted against it."


def _working(survey: Survey, best: Trade, want: plans.Want, rules: Rules) -> Iterator[Step]:
    viewings = [candidate.viewing for candidate in best.candidates]
    yield tracks_step(rules)
    for candidate in best.candidates:
        when = between(*candidate.task.window) if candidate.task.window else f"at {dated(candidate.task.at)}"
        yield Step("GT24", Basis.RULING, f"{candidate.task.craft} looks {when} ({candidate.viewing.light})")
    yield from work_steps(survey.work(best.candidates), rules)
    if best.fuel:
        yield Step("GT14", Basis.PRINTED, f"Each manoeuvre takes {plans.FUEL}% of a tank")
    for viewing, share in zip(viewings, shares_of(survey.tasking(viewings), rules), strict=True):
        yield from share.steps
        yield from sharpness_of(viewing, Blur(), rules).steps
        yield from sensor_steps(viewing)
    if len(families(each.payload.sensor for each in viewings)) > 1:
        yield rules.tables.bonus.step("More than one family raises the share sighted")
    yield limit_step(want.kinds, rules)
