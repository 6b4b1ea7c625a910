"""Damage to a cloaked unit: G13.37 and IP5.44."""

from whitecell.engine.dice import Throw
from whitecell.engine.working import Basis, Step
from whitecell.games.sfb.options import CloakChart, Rules
from whitecell.games.sfb.rules.clouds import Sight
from whitecell.games.sfb.rules.ecm import Warfare, ecm_balance, net_ecm, shift_for


def damage_modifier(sight: Sight, eccm: int, rules: Rules) -> Step:
    if not sight.target_in_cloud:
        return Step("IP5.44", Basis.RULING, "The target is not in a cloud", 0)
    if rules.options.cloak_chart is CloakChart.PLAIN:
        return Step("IP5.44", Basis.RULING, "A cloud adds nothing to the roll (the option cloak_chart is plain)", 0)
    net = net_ecm(ecm_balance(sight.cloud_hexes, Warfare(eccm=eccm), rules))
    basis = Basis.USER if rules.tables.ecm_per_hex.basis is Basis.USER else Basis.RULING
    return Step("IP5.44", basis, f"Shift from the cloud's ECM less ECCM {eccm}, which is {net}", shift_for(net))


def damage_throw(modifier: int, rules: Rules) -> Throw[int]:
    """It gives the percentage of its damage that a weapon does."""
    chart = rules.tables.cloak_damage

    def says(face: int) -> str:
        roll = f"{face} + {modifier} = {face + modifier}" if modifier else str(face)
        return f"{roll}, {chart.at(face + modifier)}% of its damage"

    return Throw((6,), lambda face: chart.at(face + modifier), says)
