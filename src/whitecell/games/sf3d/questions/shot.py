"""The question about one shot."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import Field

from whitecell.engine.dice import Purpose
from whitecell.engine.game import Chance, Ruling
from whitecell.engine.model import Model
from whitecell.engine.odds import percent
from whitecell.engine.working import Basis, Step, signed, total
from whitecell.games.sf3d.options import Edition, Rules
from whitecell.games.sf3d.rules.shot import hit_throw, painted_bonus, shot_modifiers
from whitecell.games.sf3d.tables import Rating
from whitecell.refusal import Refusal

Factor = Annotated[int, Field(ge=-200, le=200)]


class Shot(Model):
    """The modifier to a shot and, given the number needed before EW, the chance to hit."""

    title: ClassVar[str] = "Shot"
    base: Factor | None = Field(None, description="the number needed before EW")
    ecm: Rating = Field(0, description="the enemy's active ECM")
    jamming: Rating = Field(0, description="the enemy's active jamming")
    automated: bool = Field(False, description="the firer has no crew")
    painted: Rating = Field(0, description="the best targeting bonus painted on the target")
    attack: Factor | None = Field(None, description="the firer's attack, in place of base")
    defence: Factor | None = Field(None, description="the target's defence, with attack")
    terrain: Factor = Field(0, description="the target's cover, with attack")


@dataclass(frozen=True)
class Outcome:
    hit: bool


def shot(asked: Shot, rules: Rules) -> Ruling:
    paint = painted_bonus(asked.painted, asked.ecm, rules.options)
    modifiers = shot_modifiers(asked.ecm, asked.jamming, asked.automated, paint, rules.options)
    return shot_ruling(_before_ew(asked), modifiers, rules)


def shot_ruling(before: tuple[Step, ...], modifiers: tuple[Step, ...], rules: Rules) -> Ruling:
    """`before` is the working of the number needed before EW, if that is known."""
    options, modifier = rules.options, total(modifiers)
    if not before:
        change = signed(modifier) if modifier else "no change"
        return Ruling(f"{change} to the number needed to hit", {"modifier": modifier}, modifiers)
    needs = total((*before, *modifiers))
    dice = "2d6" if options.edition is Edition.US else "d6 x d6"
    purpose, throw = Purpose("EW22", Basis.BASE, "To hit", "shot"), hit_throw(needs, options.edition)
    chance = Chance(
        lambda dice: Outcome(dice.roll(purpose, throw)),
        measures=("hit",),
        says_odds=lambda odds: percent(odds.chance("hit")),
        says_outcome=lambda outcome: "hit" if outcome.hit else "miss",
    )
    working = (*before, *modifiers, Step("EW22", Basis.BASE, f"Hits on {needs} or less on {dice}"))
    headline = f"needs {needs} or less on {dice}"
    if throw.means(6, 6):
        headline += ", so every roll hits"
    elif not throw.means(1, 1):
        headline += ", so no roll hits"
    return Ruling(headline, {"modifier": modifier, "needs": needs}, working, chance)


def _before_ew(asked: Shot) -> tuple[Step, ...]:
    if asked.attack is None and asked.defence is None and not asked.terrain:
        return () if asked.base is None else (Step("EW22", Basis.BASE, "Needed before EW", asked.base),)
    if asked.base is not None:
        advice = "Give either that number or its three parts."
        raise Refusal("The number needed already counts attack, defence and terrain", advice, rule="EW22", at=("base",))
    if asked.attack is None or asked.defence is None:
        raise Refusal("Attack and defence are both needed", "Give both, or the number needed before EW.", rule="EW22")
    cover = (Step("EW22", Basis.BASE, "Terrain", -asked.terrain),) if asked.terrain else ()
    return Step("EW22", Basis.BASE, "Attack", asked.attack), Step("EW22", Basis.BASE, "Defence", -asked.defence), *cover
