"""One line of a force list, and the unit that it makes with a printed type or a pod."""

import re

from pydantic import Field

from whitecell.engine.model import Model, Name
from whitecell.engine.working import Step
from whitecell.games.sf3d.options import Rules
from whitecell.games.sf3d.play.state import MOST_DEFENCE, Unit
from whitecell.games.sf3d.tables import Equipment, Rating, UnitType
from whitecell.names import find, fold, near, quoted
from whitecell.refusal import FieldPath, Refusal

RATINGS = ("ecm", "jamming", "spotting", "targeting")
_TELLING_FIELDS = {*RATINGS, "type", "aircraft", "pod", "dogfight_rating"}  # any shows that a name is no misspelt type


class UnitRow(Model):
    name: str = Field(min_length=1, max_length=56, description="the unit's name")
    side: Name = Field(description="whose unit it is")
    type: Name | None = Field(None, description="a printed type, unless the name contains one")
    count: int = Field(1, ge=1, le=100, title="How many", description="how many there are, to be numbered from 1")
    ecm: Rating | None = Field(None, description="its ECM rating")
    jamming: Rating | None = Field(None, description="its jamming rating")
    spotting: Rating | None = Field(None, description="its spotting rating")
    targeting: Rating | None = Field(None, description="its targeting bonus")
    automated: bool | None = Field(None, description="it has no crew")
    attacks: Rating = Field(1, description="the attacks on its counter")
    deep: bool = Field(False, title="Deep water", description="it starts in deep water")
    aircraft: bool = Field(False, description="it flies missions")
    pod: Name | None = Field(None, description="an aircraft's pod, such as ECM 2")
    dogfight_rating: Rating | None = Field(None, description="an aircraft's dogfight rating")
    controller: Name | None = Field(None, description="the unit that controls it, in SF3D II")
    reduced_defence: int | None = Field(
        None, ge=0, le=MOST_DEFENCE, description="its defence when out of control, in SF3D II"
    )

    @property
    def names(self) -> list[str]:
        return [self.name] if self.count == 1 else [f"{self.name} {number}" for number in range(1, self.count + 1)]


def unit_of(row: UnitRow, side: str, rules: Rules, at: FieldPath) -> tuple[Unit, Step | None]:
    """The unit, and a line that says which of its figures came from a table."""
    type_name = _type_of(row, rules, at)
    kind = rules.tables.units[type_name] if type_name else UnitType()
    typed = {rating: getattr(row, rating) for rating in RATINGS if getattr(row, rating) is not None}
    aircraft = row.aircraft or row.pod is not None or row.dogfight_rating is not None
    equipment: Equipment = kind
    figures = ["automated"] if kind.automated and row.automated is None else []
    figures += [f"{each} {getattr(kind, each)}" for each in RATINGS if getattr(kind, each) and each not in typed]
    source = kind.step(f"{row.name} has the figures of a {type_name}: {', '.join(figures)}.") if figures else None
    if aircraft and (any(typed.values()) or row.deep):
        fault = "cannot be in deep water" if row.deep else "has only the EW of its pod"
        raise Refusal(f"{row.name} is an aircraft, so {fault}", "Give it a pod, such as ECM 2.", rule="EW15", at=at)
    if row.pod:
        pod = find(row.pod, _pod_names(rules), "a pod", rule="EW15", at=(*at, "pod"))
        equipment = rules.tables.pods[_pod_names(rules)[pod]]
        source = equipment.step(f"{row.name} carries a pod, {_pod_names(rules)[pod]}, in place of its extra weapon.")
    ratings = {rating: getattr(equipment, rating) for rating in RATINGS} | typed
    if kind.ew_vehicle and not typed and not any(ratings.values()):
        advice = "Give it a rating for ECM, jamming, spotting or targeting, and say if it is automated."
        raise Refusal(f"The supplement prints no ratings for the {type_name}", advice, at=at)
    unit = Unit(
        name=row.name,
        side=side,
        place=0,
        automated=kind.automated if row.automated is None else row.automated,
        aircraft=aircraft,
        deep=row.deep,
        plentiful=kind.plentiful,
        attacks=row.attacks,
        dogfight_rating=row.dogfight_rating or 0,
        controller=row.controller,
        reduced_defence=row.reduced_defence,
        **ratings,
    )
    return unit, source


def _pod_names(rules: Rules) -> dict[str, str]:
    """Each pod by its name, and a spotting or targeting pod by its rating too."""
    names = {name: name for name in rules.tables.pods}
    for name, pod in rules.tables.pods.items():
        if name in RATINGS:
            names |= {f"{name} {getattr(pod, name)}": name, f"{name} +{getattr(pod, name)}": name}
    return names


def _type_of(row: UnitRow, rules: Rules, at: FieldPath) -> str | None:
    """A type is known by whole words of the unit's name or type, as in "HAFS Janus", "Nutrockers"."""
    words = re.findall(r"[^\W\d_]+|\d+", row.type or row.name)
    phrases = {
        fold("".join(words[start:end])) for start in range(len(words)) for end in range(start + 1, len(words) + 1)
    }
    found = [name for name in rules.tables.units if {fold(name), f"{fold(name)}s"} & phrases]
    longest = max(found, key=len, default=None)
    if longest and all(fold(name) in fold(longest) for name in found):
        return longest
    if found:
        raise Refusal(f"{quoted(row.type or row.name)} names more than one type", "Choose its type.", at=at)
    plain = row.automated is None and not row.model_fields_set & _TELLING_FIELDS
    if plain and (meant := next(filter(None, (near(word, rules.tables.units) for word in words)), None)):
        advice = f"Did you mean {meant}? If not, give it a rating, or say that it is not automated."
        raise Refusal(f"{quoted(row.name)} has no EW and is not automated", advice, at=at)
    return row.type and find(row.type, rules.tables.units, "a printed type", at=(*at, "type"))
