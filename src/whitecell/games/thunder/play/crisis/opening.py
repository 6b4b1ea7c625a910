"""The start of a crisis. Its script is checked now, since a refusal at the deal would give the plan away."""

from collections.abc import Iterator
from itertools import product

from whitecell.engine.working import Basis, Step
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.crisis.dealing import Written, alternatives_for, lay_out, parts_of
from whitecell.games.thunder.play.crisis.records import Brief, Crisis, Situation
from whitecell.games.thunder.play.crisis.script import Calendar, Plan, Script
from whitecell.games.thunder.play.crisis.wording import briefing_of
from whitecell.games.thunder.play.world import Register
from whitecell.names import find, fold, listed, quoted, suggest
from whitecell.refusal import FieldPath, Refusal


def open_crisis(campaign: Campaign, script: Script) -> None:
    state = campaign.state
    if script.latest < script.earliest:
        raise Refusal("The latest day is before the earliest", "Swap them.", at=("crisis", "latest"))
    script = changed(script, plans=tuple(_plans(campaign, script)))
    brief = Brief(
        side=find(script.side, state.sides, "a team", at=("crisis", "side")),
        start=state.start,
        places=tuple(
            changed(each, name=_known_area(campaign, each.name, ("crisis", "places", index)))
            for index, each in enumerate(script.places)
        ),
        choices=tuple(sorted((plan.what, plan.where) for plan in script.plans)),
        **script.model_dump(include={"earliest", "latest", "turn_days", "picture_miles", "invented", "briefing"}),
    )
    _check_variations(script)
    _check_parts(campaign, script)
    _rehearse(campaign, script)
    kept = script.model_dump(mode="json", exclude_defaults=True)
    campaign.set(crisis=Crisis(known=Situation(brief=brief), script=kept))
    campaign.tell(brief.side, Step("GT32", Basis.HOUSE, "A crisis has begun."), briefing_of(brief, campaign.rules))


def _known_area(campaign: Campaign, name: str, at: FieldPath) -> str:
    known = [area.name for area in campaign.state.areas.values() if not area.secret]
    return find(name, known, "one of the areas that the team knows", at=at)


def _plans(campaign: Campaign, script: Script) -> Iterator[Plan]:
    """With one spelling of each kind and place, since a warning must match them."""
    kinds: dict[str, Plan] = {}
    names = set()
    for index, plan in enumerate(script.plans):
        at, first = ("crisis", "plans", index), kinds.setdefault(fold(plan.what), plan)
        plan = changed(plan, what=first.what, where=plan.where and _known_area(campaign, plan.where, (*at, "where")))
        if bool(plan.where) != bool(first.where):
            cause = f"Only some of the plans for {quoted(plan.what)} say where"
            raise Refusal(cause, "Give each of them a place.", at=at)
        if plan.name in names:
            raise Refusal(f"Two plans are both {quoted(plan.name)}", "Make their differences a variation.", at=at)
        names.add(plan.name)
        yield plan


def _check_variations(script: Script) -> None:
    plans = list(dict.fromkeys(name for plan in script.plans for name in (plan.what, plan.name)))
    for index, variation in enumerate(script.variations):
        at = ("crisis", "variations", index)
        if any(fold(each.name) == fold(variation.name) for each in script.variations[:index]):
            raise Refusal(f"Two variations are named {quoted(variation.name)}", "Give each its own name.", at=at)
        for place, each in enumerate(variation.one_of):
            for name in each.only:
                find(name, plans, "a plan", at=(*at, "one_of", place, "only"))
            if odd := sorted(set(each.places) ^ set(variation.one_of[0].places)):
                cause = f"Not every alternative of {quoted(variation.name)} has a place called {listed(odd, 'or')}"
                raise Refusal(cause, "Give them all the same names.", at=(*at, "one_of", place, "places"))


def _check_parts(campaign: Campaign, script: Script) -> None:
    """What one part does must not rest on an object of another's, which may not be dealt with it."""
    common, owners = Register(campaign.state).names(), dict[str, FieldPath]()
    common += [name for row in script.objects for name in (row.name, row.formation) if name]
    parts = [Written(script, ("crisis",))]
    parts += [Written(plan, ("crisis", "plans", index)) for index, plan in enumerate(script.plans)]
    for index, variation in enumerate(script.variations):
        at: FieldPath = ("crisis", "variations", index, "one_of")
        parts += [Written(each, (*at, place)) for place, each in enumerate(variation.one_of)]
    for part, at in parts:
        for index, row in enumerate(part.objects):
            if not row.name:
                raise Refusal("An object in a crisis needs a name", "Give it one.", at=(*at, "objects", index))
            if owners.setdefault(fold(row.name), at[:-1]) != at[:-1]:
                cause = f"Two objects that could be dealt together are named {quoted(row.name)}"
                raise Refusal(cause, "Give each its own name.", at=(*at, "objects", index))
        known = [*common, *(name for row in part.objects for name in (row.name, row.formation) if name)]
        uses = {"routes": [row.name for row in part.routes], "changes": [row.name for row in part.changes]}
        for field, names in (uses | {"lie_low": list(part.lie_low), "danger": list(part.danger)}).items():
            for index, name in enumerate(names):
                if fold(name) not in set(map(fold, known)):
                    cause = f"{quoted(name)} is not an object or a formation of the scenario, or of this part"
                    raise Refusal(cause, suggest(name, known), at=(*at, field, index))
        _check_times(Written(part, at), script)


def _check_times(written: Written, script: Script) -> None:
    part, at = written
    for day, slip in product((script.earliest, script.latest), (-script.slip, script.slip)):
        calendar = Calendar(0, day, slip)
        for index, change in enumerate(part.changes):
            calendar.minute_of(change.at, (*at, "changes", index, "at"))
        for index, route in enumerate(part.routes):
            start, field = calendar.minute_of(route.start, (*at, "routes", index, "start")), (*at, "routes", index)
            if route.arrive and calendar.minute_of(route.arrive, (*field, "arrive")) <= start:
                cause = f"{route.name} would arrive before it sets out, if the blow falls on day {day}"
                raise Refusal(cause, "Give a later time to arrive, or a speed.", at=(*field, "arrive"))


def _rehearse(campaign: Campaign, script: Script) -> None:
    """Lay out enough deals, on copies, that each plan has been tried with each alternative that goes with it."""
    calendar = Calendar(campaign.state.start, script.earliest, 0)
    for plan in script.plans:
        fitting = alternatives_for(script, plan).values()
        for turn in range(max(map(len, fitting), default=1)):
            parts = parts_of(script, plan, [each[turn % len(each)] for each in fitting])
            lay_out(Campaign(campaign.state, campaign.rules), parts, calendar)
