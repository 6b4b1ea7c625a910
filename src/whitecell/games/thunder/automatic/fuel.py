"""When a manoeuvre is worth its fuel."""

from collections.abc import Sequence

from whitecell.engine.automatic import Choice
from whitecell.games.thunder.automatic.prospects import Prospects
from whitecell.games.thunder.automatic.targets import Target
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play import plans
from whitecell.games.thunder.play.campaign import changed
from whitecell.games.thunder.play.manoeuvres import Authorise, Manoeuvre
from whitecell.games.thunder.play.state import Docket, Satellite
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.times import HOUR
from whitecell.names import counted, listed

_RESERVE = 30  # per cent of a tank, kept for a leak or an emergency unless the satellite is useless where it is
_WORTH_MOVING = 1.25  # a new track must be this much better, or two like tracks would be swapped until the tank was dry


def answer_for(docket: Docket, view: View) -> Choice:
    """For a mission that a person asked for, or whose satellite has since failed or moved."""
    fleet = [each for each in view.satellites if each.name in docket.crafts and each.name in docket.asks]
    left = min((each.fuel for each in fleet), default=100) - plans.FUEL
    if docket.effects:
        why = f"The manoeuvre {docket.effects}, which is too much to pay for one look."
    elif left < _RESERVE:
        names = listed(each.name for each in fleet)
        why = f"The manoeuvre would leave {names} {left}% of a tank, and {_RESERVE}% is kept in reserve."
    else:
        why = f"The manoeuvre upsets no other mission, and leaves {left}% of a tank."
        return Choice(Authorise(mission=str(docket.number), plan=docket.plan), why)
    return Choice(Authorise(mission=str(docket.number), plan=docket.plan, decline=True), why)


def better_track(
    satellite: Satellite, targets: Sequence[Target], bands: tuple[str, ...], prospects: Prospects, rules: Rules
) -> Choice | None:
    """A track is kept for many looks, so it is judged by all the targets and not by the next one."""
    if not targets or satellite.stale_until or plans.why_no_manoeuvre(satellite, rules):
        return None

    def details(flown: Satellite) -> list[float]:
        trades = (prospects.as_it_flies(flown, target, bands) for target in targets)
        return [trade.detail if trade else 0 for trade in trades]

    def average(found: Sequence[float]) -> float:
        weights = [target.interest for target in targets]
        return sum(detail * weight for detail, weight in zip(found, weights, strict=True)) / sum(weights)

    before = average(details(satellite))
    if before and satellite.fuel - plans.FUEL < _RESERVE:
        return None
    chief = max(targets, key=lambda each: each.interest)
    if not (trade := prospects.after_moving(satellite, chief, bands)) or not (move := trade.candidates[0].move):
        return None
    if (after := average(details(changed(satellite, orbit=move)))) <= before * _WORTH_MOVING:
        return None
    minute = trade.candidates[0].over_at
    order = Manoeuvre(
        satellite=satellite.name,
        over=chief.words,
        elevation=move.level if rules.tables.satellites[satellite.type].sensor.images else None,
        at="" if minute is None else f"{minute // HOUR:02}:{minute % HOUR:02}",
    )
    return Choice(
        order,
        f"Moving {satellite.name} over {chief.words} raises its detail of the places that matter from {before:.1f} to "
        f"{after:.1f} of 4. That is worth {plans.FUEL}% of the {satellite.fuel}% in its tank.",
    )


def surprise(satellite: Satellite, target: Target, rules: Rules) -> Choice | None:
    """GT15: forces that have vanished may be lying low, and cannot hide from a pass that they do not expect."""
    spec = rules.tables.satellites[satellite.type]
    expected = spec.revolutions and spec.sensor.images and not (spec.stealth or satellite.stale_until)
    if (
        not (target.hidden and expected)
        or plans.why_no_manoeuvre(satellite, rules)
        or satellite.fuel - plans.FUEL < _RESERVE
    ):
        return None
    return Choice(
        Manoeuvre(satellite=satellite.name, slow=True),
        f"{counted(target.hidden, 'force')} vanished at {target.words}, and may be hiding from passes that are known. "
        f"Slowing {satellite.name} makes its passes unexpected for {counted(rules.tables.stale.days, 'day')}.",
    )
