"""The question about a whole engagement."""

from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import ClassVar, NamedTuple

from pydantic import Field

from whitecell.engine.document import Block, Grid
from whitecell.engine.game import Chance, Ruling
from whitecell.engine.model import Model
from whitecell.engine.odds import Measure, Odds, odds_of, percent
from whitecell.engine.working import Basis, Step
from whitecell.games.t2k.craft import Aspect
from whitecell.games.t2k.options import Rules
from whitecell.games.t2k.questions.detection import Decoyed, HeatSensing, Seeking
from whitecell.games.t2k.questions.fields import Asset, Countering, Judged, Operating, Targeted
from whitecell.games.t2k.questions.task_answers import alike, cells, chance_of, figures, merged_working, shown, wanting
from whitecell.games.t2k.rules.decoys import Flare
from whitecell.games.t2k.rules.detection import Searcher, Sensor
from whitecell.games.t2k.rules.engagement import Engaged, Engagement
from whitecell.games.t2k.rules.stealth import Seeker
from whitecell.games.t2k.rules.task import Operator, Skill, Task
from whitecell.games.t2k.tables import Difficulty
from whitecell.names import counted, listed

_STAGES = {
    "jamming": "ECM is up",
    "countering": "ECCM is up against it",
    "detected": "Detected",
    "locked": "Locked on",
    "held": "The lock holds",
    "hit": "Hit",
}
_MEASURES = tuple(Measure[Engaged](name, attrgetter(name), minor=True) for name in _STAGES)


class _Flight(Model):
    turns: int = Field(ge=1, le=100, description="the turns that the missile is in flight")
    sensor: Sensor | None = Field(None, description="what detects the target, if not of the seeker's kind")


class _Crews(Model):
    missile_asset: Asset | None = Field(None, description="the asset for guidance, if it differs")
    lock: Difficulty | None = Field(None, description="a roll to lock on; without it, detection gives the lock")
    guidance: Difficulty | None = Field(None, description="the starting difficulty of guidance, if unusual")
    crew_asset: Asset | None = Field(None, description="the target's asset, for jamming and breaking the lock")
    crew_skill: Skill = Field(Skill.ELECTRONICS, description="the target's skill")
    ecm_up: bool = Field(False, description="the target's ECM is up already")
    eccm_up: bool = Field(False, description="the attacker's ECCM is up already")


class Engage(Decoyed, HeatSensing, Countering, Targeted, _Crews, Judged, Operating, _Flight, Seeking):
    """One missile from jamming to the hit: the chance of each stage, or with dice what happens."""

    title: ClassVar[str] = "Whole engagement"


class _Roll(NamedTuple):
    key: str
    name: str
    task: Task


def engage(asked: Engage, rules: Rules) -> Ruling:
    heat = asked.seeker is Seeker.HEAT
    sensor = asked.sensor or (Sensor.HEAT if heat else Sensor.RADAR)
    radar = sensor.is_radar or not heat
    craft, sources = asked.craft(radar, heat or sensor.senses_heat, rules)
    eccm, own = asked.own_eccm(radar, rules)
    searcher = Searcher(
        asked.operator, asked.difficulty, eccm, asked.rating, asked.heat_seekers or heat, points=asked.modifier
    )
    firer = asked.operator if asked.missile_asset is None else Operator(asked.missile_asset)

    def engagement(aspect: Aspect) -> Engagement:
        return Engagement(
            sensor=sensor,
            seeker=asked.seeker,
            searcher=searcher,
            gunner=Searcher(firer, asked.guidance),
            lock=asked.lock,
            quarry=asked.quarry(craft, aspect)._replace(flare=Flare() if asked.flares else None, chaff=asked.chaff),
            crew=Operator(asked.crew_asset, asked.crew_skill),
            turns=asked.turns,
            ecm_up=asked.ecm_up,
            eccm_up=asked.eccm_up,
            rules=rules,
        )

    engagements = {aspect: engagement(aspect) for aspect in ([asked.aspect] if asked.aspect else craft.aspects)}
    rolls = {aspect: list(_rolls(each)) for aspect, each in engagements.items()}
    first, *others = rolls.values()
    working = (*sources, *own, *_working(rolls), *_notes(asked, next(iter(engagements.values()))))
    crewed = any(roll.key in ("jam", "stealth", "ecm") for roll in first)
    missing = ["asset"] if asked.asset is None else []
    if crewed and asked.crew_asset is None:
        missing.append("crew_asset")
    if any(each != first for each in others):
        return _every_aspect(engagements, rolls, working, missing)
    result, grid = {"rolls": {roll.key: figures(roll.task) for roll in first}}, _rolls_grid("", first)
    detect = next(roll.task for roll in first if roll.key == "detect")
    if missing:
        return Ruling(
            f"For detection, {detect.summary}. {_wanted(missing)}", result, working, wanting(listed(missing)), (grid,)
        )
    chance = Chance(
        next(iter(engagements.values())).play,
        _MEASURES,
        says_odds=lambda odds: f"detected {percent(odds.chance('detected'))}, hit {percent(odds.chance('hit'))}",
        says_outcome=_said,
        odds_aids=_stages_grid,
    )
    headline = f"A {asked.seeker.missile} over {counted(asked.turns, 'turn')}, each roll at or under on d20"
    return Ruling(headline, result, working, chance, (grid,))


def _rolls(engagement: Engagement) -> Iterator[_Roll]:
    """Every roll that can come up. Those that follow a failure to jam or to counter come last."""
    stages = engagement.stages(True, True)
    named = [
        ("jam", "Target jams", engagement.jam),
        ("counter", "Counter-jamming", engagement.counter),
        ("detect", "Detection", stages.detect),
        ("lock", "Locking on", stages.lock),
        *((way.means.value, f"Break by {way.means.word}", way.task) for way in stages.ways),
        ("guide", "Guidance", stages.guide),
    ]
    for failed, without, ups in ((engagement.jam, "ECM", (False, True)), (engagement.counter, "ECCM", (True, False))):
        if failed:
            other, key = engagement.stages(*ups), f"without_{without.lower()}"
            named += [
                (f"detect_{key}", f"Detection, {without} down", other.detect),
                (f"lock_{key}", f"Locking on, {without} down", other.lock),
                (f"guide_{key}", f"Guidance, {without} down", other.guide),
            ]
    return (_Roll(key, name, task) for key, name, task in named if task)


def _working(rolls: Mapping[Aspect, list[_Roll]]) -> Iterator[Step]:
    for stage in zip(*rolls.values(), strict=True):
        if "without" not in stage[0].key:
            yield from merged_working(alike({aspect: roll.task for aspect, roll in zip(rolls, stage, strict=True)}))


def _notes(asked: Engage, engagement: Engagement) -> Iterator[Step]:
    if not asked.lock:
        yield Step("ST2", Basis.RULING, "No roll to lock on is printed, so detection gives the lock")
    if ways := engagement.stages(True, True).ways:
        yield from (way.when for way in ways)
        yield Step("ST6", Basis.RULING, "A turn is one phase, and a missile whose lock is broken misses")
    if asked.flares or asked.chaff:
        yield Step("ST19", Basis.RULING, "Decoys go out after the launch, so they hinder only guidance")


def _wanted(missing: list[str]) -> str:
    return f"For the odds, give {listed(missing)}"


def _rolls_grid(heading: str, rolls: list[_Roll]) -> Grid:
    rows = [(roll.name, *cells(roll.task), shown(chance_of(roll.task))) for roll in rolls]
    return Grid(heading, (("Roll", "Difficulty", "Points", "Needs", "Chance"), *rows))


def _stages_grid(odds: Odds) -> tuple[Block, ...]:
    used = [name for name in _STAGES if odds.chance(name) or name not in ("jamming", "countering")]
    return (Grid("", (("Stage", "From the start"), *((_STAGES[name], percent(odds.chance(name))) for name in used))),)


def _every_aspect(
    engagements: Mapping[Aspect, Engagement],
    rolls: Mapping[Aspect, list[_Roll]],
    working: tuple[Step, ...],
    missing: list[str],
) -> Ruling:
    groups: dict[tuple[_Roll, ...], list[Aspect]] = {}
    for aspect, each in rolls.items():
        groups.setdefault(tuple(each), []).append(aspect)
    lines, grids = [], []
    result: dict[Aspect, object] = {}
    for shared, aspects in groups.items():
        name = listed(aspects, "or").capitalize()
        odds = None if missing else odds_of(engagements[aspects[0]].play, _MEASURES)
        chances = {stage: odds.chance(stage) for stage in _STAGES} if odds else {}
        stages = ", ".join(f"{stage} {percent(chances[stage])}" for stage in ("detected", "held", "hit") if odds)
        lines.append(f"{name}: {stages.replace('held', 'lock holds')}.")
        grids.append(_rolls_grid(name, list(shared)))
        found = {stage: str(chance) for stage, chance in chances.items()}
        result |= dict.fromkeys(aspects, found | {"rolls": {roll.key: figures(roll.task) for roll in shared}})
    headline = f"It depends on the aspect. {_wanted(missing)}" if missing else "\n".join(lines)
    return Ruling(headline, {"aspects": result}, working, wanting("the aspect"), tuple(grids))


def _said(end: Engaged) -> str:
    if not end.locked:
        return "detected, but no lock" if end.detected else "not detected"
    if end.broken_in is not None:
        return f"the lock is broken in turn {end.broken_in}" if end.broken_in else "the lock is broken at once"
    return "hit" if end.hit else "miss"
