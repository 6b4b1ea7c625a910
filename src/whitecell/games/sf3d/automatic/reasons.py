"""Why Whitecell declared as it did, for the review."""

from whitecell.games.sf3d.automatic.declaring import Decision
from whitecell.games.sf3d.automatic.enemy import Enemy
from whitecell.games.sf3d.rules.contest import Arena
from whitecell.names import counted, listed

_AS_GOOD_AS_CERTAIN = 0.995


def reason_for(decision: Decision) -> str:
    where = " in deep water" if decision.arena is Arena.DEEP else ""
    facing = _facing(decision.enemy, where)
    if any(each.jamming for each in decision.plan.declared):
        automated = decision.enemy.automated
        facing += f", and it reckoned on {counted(automated, 'automated unit') if automated else 'no automated units'}"
        facing += " to jam"
    return f"{facing}. {_worth(decision)}{_mixed(decision.chance)}."


def _facing(enemy: Enemy, where: str) -> str:
    if not enemy.shown:
        ecm, jamming = max(each.ecm for each in enemy.able), max(each.jamming for each in enemy.able)
        return f"With nothing yet seen of the enemy{where}, it allowed for up to ECM {ecm} and jamming {jamming}"
    if not any(enemy.shown[0]):
        return f"The enemy had been silent{where} last turn"
    return f"The enemy had shown ECM {enemy.shown[0].ecm} and jamming {enemy.shown[0].jamming}{where} last turn"


def _worth(decision: Decision) -> str:
    plan = decision.plan
    flies = bool(plan.flights.fighters or plan.flights.attackers)
    if not (plan.declared or flies):
        return "No emission was worth the attack that it would cost"
    parts = []
    if plan.declared:
        parts.append(f"the EW of {listed(each.name for each in plan.declared)}")
    if plan.flights.fighters:
        parts.append(f"{len(plan.flights.fighters)} aircraft in the dogfight")
    if plan.flights.attackers:
        parts.append(f"{len(plan.flights.attackers)} aircraft over the battlefield")
    way = "worse" if decision.gain < 0 else "better"
    return f"It expected to be {abs(decision.gain):.1f} hits {way} off with {listed(parts)}"


def _mixed(chance: float) -> str:
    if chance >= _AS_GOOD_AS_CERTAIN:
        return ""
    return f", and drew this plan by lot, at {max(chance, 0.01):.0%}, so as not to be outguessed"
