"""The three ways of playing jamming with SF3D II's control rules: EW21."""

from whitecell.engine.working import Basis, Step
from whitecell.games.sf3d.options import Control, Options


def jamming_played(jamming: int, options: Options) -> int:
    return 0 if options.control is Control.CONTROL else jamming


def control_steps(jamming: int, options: Options) -> tuple[Step, ...]:
    """Says why, where a jamming rating is set aside."""
    if jamming_played(jamming, options) == jamming:
        return ()
    return (Step("EW21", Basis.PRINTED, "There is no jamming under SF3D II's control rules (control is control)"),)


def jamming_suffered(active: int, permanent: int, controller_lost: bool, options: Options) -> int:
    if controller_lost and options.control is Control.JAMMING:
        return max(active, permanent)
    return jamming_played(active, options)


def out_of_control_for_good(controller_lost: bool, options: Options) -> bool:
    return controller_lost and options.control is Control.COMBINED


def shocked_word(options: Options) -> str:
    return "out of control" if options.control is Control.COMBINED else "shocked"


def shock_effect(reduced_defence: int | None, options: Options) -> str:
    if options.control is Control.COMBINED:
        return f"out of control, at defence {reduced_defence}"
    return "shocked: no move, fire or EW"


def controller_effect(permanent: int, reduced_defence: int | None, options: Options) -> str:
    return {
        Control.JAMMING: f"jammed for good at {permanent}",
        Control.CONTROL: "under SF3D II's rules for loss of control",
        Control.COMBINED: f"out of control for good, at defence {reduced_defence}",
    }[options.control]
