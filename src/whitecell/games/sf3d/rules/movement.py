"""Moving while jammed: EW11."""

from whitecell.engine.working import Basis, Step
from whitecell.names import counted


def jamming_cost(jamming: int, automated: bool, hexes: int = 1) -> Step:
    if jamming and not automated:
        return Step("EW10", Basis.PRINTED, "Jamming does nothing to a crew", 0)
    text = f"Jamming {jamming} on {counted(hexes, 'hex', 'hexes')}" if jamming else "No enemy jamming"
    return Step("EW11", Basis.PRINTED, text, jamming * hexes)
