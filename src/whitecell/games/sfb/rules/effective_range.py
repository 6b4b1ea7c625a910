"""The range that weapons use: IP5.32 to IP5.34, IP5.41 and G13.302."""

from whitecell.engine.working import Basis, Step
from whitecell.games.sfb.options import CloakFive, Rules
from whitecell.games.sfb.rules.clouds import Sight


def effective_range(sight: Sight, lock: bool, cloaked: bool, rules: Rules) -> tuple[Step, ...]:
    five = rules.tables.cloak_range
    if lock:
        steps = [Step("IP5.33", Basis.PRINTED, "Range, with lock-on", sight.range)]
    else:
        steps = [Step("IP5.32", Basis.PRINTED, f"Range {sight.range}, doubled without lock-on", 2 * sight.range)]
    if not cloaked:
        if sight.target_in_cloud:
            steps.append(Step("IP5.34", Basis.PRINTED, "A cloud adds nothing to the range"))
    elif not sight.target_in_cloud:
        steps.append(Step("G13.302", five.basis, "Added for the cloak", five.value))
    elif lock and rules.options.cloak_five is CloakFive.LOST_LOCK:
        steps.append(Step("IP5.41", Basis.RULING, "In a cloud, a cloak adds nothing against lock-on"))
    else:
        basis = five.basis if five.basis is Basis.USER else Basis.RULING if lock else Basis.PRINTED
        steps.append(Step("IP5.41", basis, "Added for a cloak in a cloud", five.value))
    return tuple(steps)
