"""A mission's report as its team reads it. All that it says of the looks, the team could have worked out or seen."""

from collections.abc import Iterator

from whitecell.engine.document import Grid, Text
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.state import Mission, Task, Told
from whitecell.games.thunder.rules.catalogue import classes_sought
from whitecell.games.thunder.rules.contacts import Searched
from whitecell.games.thunder.rules.report_entries import Eye, detail_of
from whitecell.games.thunder.rules.resolution import Blur, sharpness_of
from whitecell.games.thunder.rules.sensors import NOWHERE, Thing, Viewing
from whitecell.games.thunder.rules.sightings import lost_to_cloud
from whitecell.games.thunder.rules.sky import Light
from whitecell.games.thunder.rules.tracks import reach
from whitecell.games.thunder.summary import in_order
from whitecell.games.thunder.tables import Sensor
from whitecell.games.thunder.times import dated
from whitecell.names import listed

CHANGES, SIGHTINGS = "What has changed", "Sightings"
_MUCH, _SOME = 50, 25  # per cent lost to cloud


def told_of(mission: Mission, rules: Rules) -> Told:
    """Before its entries are given their contacts."""
    assert mission.target
    assert mission.findings
    target, sought = mission.target, classes_sought(mission.objectives, rules)
    entries = tuple(entry for _, entry in in_order(mission.findings.rows))
    looks = [(task, task.viewing) for task in mission.tasks if task.viewing]
    clear = [(task, viewing) for task, viewing in looks if _is_clear(viewing, rules)]
    searched = Searched(
        centre=target.point,
        radius=target.radius,
        minute=max(task.at for task in mission.tasks),
        sought=sought,
        shown=tuple(kind for kind in sought if any(_shows(kind, viewing, rules) for _, viewing in clear)),
        shown_miles=min([target.radius, *(_miles_covered(*look, rules) for look in clear)]),
    )
    outcome = tuple(_limits(looks, searched, rules))
    words = [(task.craft, _look_text(task, mission, rules)) for task in mission.tasks]
    purpose = f", for standing task {mission.standing}" if mission.standing else ""
    return Told(
        source=f"Mission {mission.number}",
        title=f"{listed(mission.objectives)} within {target.radius:g} miles of {target.place}",
        place=target.name.partition(", ")[0] if target.town else target.name,
        searched=searched,
        conditions=(*(f"{craft}, {text}{purpose}." for craft, text in words), *outcome),
        open_conditions=(*(f"{text}." for _, text in words), *outcome),
        if_empty=_if_empty([viewing for _, viewing in looks], sought, rules),
        entries=entries,
    )


def blocks_of(told: Told, *, items: bool = True) -> tuple[Text | Grid, ...]:
    """`items` is whether the sightings have the numbers by which the umpire edits them."""
    changes = (Text(CHANGES, told.changes),) if told.changes else ()
    lines = told.conditions if told.entries else (*told.conditions, told.if_empty)
    return (*changes, Text(f"{told.source}: {told.title}", lines), *_sightings(told, items))


def _sightings(told: Told, items: bool) -> Iterator[Grid]:
    columns = {
        "Contact": list(map(str, told.numbers)),
        "Item": [str(item) for item, _ in enumerate(told.entries, 1)],
        "Position": [str(entry.point) for entry in told.entries],
    }
    if not items:
        del columns["Item"]
    if len({entry.seen for entry in told.entries}) > 1:
        columns["Seen"] = [dated(entry.seen) for entry in told.entries]
    columns["Sighting"] = [entry.text for entry in told.entries]
    if told.entries:
        yield Grid(SIGHTINGS, (tuple(columns), *zip(*columns.values(), strict=True)))


def _look_text(task: Task, mission: Mission, rules: Rules) -> str:
    if not (viewing := task.viewing):  # it was delivered before the conditions were kept
        return dated(task.at)
    sensor, light = viewing.payload.sensor, "daylight" if viewing.light is Light.DAY else viewing.light.value
    if sensor.family == "photo":
        how = f"{light}, {viewing.weather.word}"
    elif sensor is Sensor.RADAR:
        how = "radar"
    else:
        how = f"by heat, {viewing.weather.word}" if viewing.by_heat else f"listening to {listed(mission.bands)}"
    return f"{dated(task.at)}, {how}"


def _in_the_dark(viewing: Viewing) -> bool:
    return viewing.payload.sensor.family == "photo" and viewing.light is Light.NIGHT


def _is_blind(viewing: Viewing, rules: Rules) -> bool:
    return lost_to_cloud(viewing, rules) >= 100 or (_in_the_dark(viewing) and viewing.payload.sensor.needs_light)


def _by_heat(viewing: Viewing) -> bool:
    return _in_the_dark(viewing) or viewing.payload.sensor is Sensor.IR or viewing.by_heat


def _is_clear(viewing: Viewing, rules: Rules) -> bool:
    """Whether it is fair to say, of something that it does not show, that it was not seen again."""
    return viewing.payload.sensor.images and not _by_heat(viewing) and lost_to_cloud(viewing, rules) < _MUCH


def _shows(kind: str, viewing: Viewing, rules: Rules) -> bool:
    """At the best resolution that the team was promised, since it is never told what the dice took off."""
    if viewing.payload.sea_only and not rules.tables.classes[kind].sea:
        return False
    eye = Eye(viewing, sharpness_of(viewing.model_copy(update={"backscatter": 0}), Blur(), rules).metres)
    return bool(detail_of(Thing(name=kind, kind=kind, point=NOWHERE), eye, rules))


def _miles_covered(task: Task, viewing: Viewing, rules: Rules) -> float:
    """From the target's centre, in the worst direction."""
    if task.window:
        return float("inf")
    return max(round(reach(rules.tables.satellites[task.type], viewing.level) - task.offset, 3), 0)


def _if_empty(viewings: list[Viewing], sought: tuple[str, ...], rules: Rules) -> str:
    """That we could not see is never worded as that we saw nothing."""
    seeing = [viewing for viewing in viewings if not _is_blind(viewing, rules)]
    if viewings and not seeing:
        clouded = any(lost_to_cloud(viewing, rules) >= 100 for viewing in viewings)
        return f"No picture. The target was {'under cloud' if clouded else 'in darkness'}."
    nothing = "nothing" if set(sought) == set(rules.tables.classes) else "nothing that you asked for"
    if any(_is_clear(viewing, rules) for viewing in seeing):
        return f"We had a picture of the area, and it showed {nothing}."
    if any(viewing.payload.sensor.images or viewing.by_heat for viewing in seeing):
        return f"We had only a poor view, and it showed {nothing}."
    return f"We listened, and heard {nothing}." if seeing else "Nothing was reported."


def _limits(looks: list[tuple[Task, Viewing]], searched: Searched, rules: Rules) -> Iterator[str]:
    pictures = [viewing for _, viewing in looks if viewing.payload.sensor.images and not _is_blind(viewing, rules)]
    if not pictures:
        return
    cloud = min(lost_to_cloud(viewing, rules) for viewing in pictures)
    if cloud >= _SOME:
        yield f"Cloud hid {'much' if cloud >= _MUCH else 'part'} of the area."
    if all(map(_by_heat, pictures)):
        yield "Only what was hot could show."
    if small := [kind for kind in searched.sought if not any(_shows(kind, viewing, rules) for viewing in pictures)]:
        yield f"The picture could not show: {listed(small)}."
    if all(_miles_covered(*look, rules) < searched.radius for look in looks):
        yield "Part of the area lay outside the swath."
