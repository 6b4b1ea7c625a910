"""How many entries are wrong, and how far: GT22, GT23 and GT31."""

from collections.abc import Sequence

from whitecell.engine.dice import Dice, Purpose, Throw
from whitecell.engine.working import Basis, Step, total
from whitecell.games.thunder.rules.catalogue import families
from whitecell.games.thunder.rules.sensors import Viewing
from whitecell.games.thunder.rules.sightings import Share
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.tables import Sensor

_CLOUD = {Weather.HAZY: 5, Weather.PARTLY_CLOUDY: 5, Weather.MOSTLY_CLOUDY: 10, Weather.OVERCAST: 10}


def roll_accuracy(dice: Dice, fatigued: bool, subject: str) -> Share:
    """A satellite mission's accuracy, before any bonus."""
    steps = [Step("GT22", Basis.PRINTED, "Accuracy", 100, "%")]
    first = Throw((6,), lambda face: face == 1, lambda face: f"{face}, {'roll again' if face == 1 else 'no error'}")
    second = Throw((6,), lambda face: face <= 3, lambda face: f"{face}, {'errors' if face <= 3 else 'no error'}")
    for check in ["accuracy", "accuracy when tired"] if fatigued else ["accuracy"]:
        purpose = Purpose("GT22", Basis.PRINTED, f"{subject}, {check}", subject, check)
        if dice.roll(purpose, first) and dice.roll(purpose._replace(repeat=1), second):
            basis = Basis.RULING if len(steps) > 1 else Basis.PRINTED  # that two losses add up is our reading
            steps.append(Step("GT22", basis, f"Failed the check of {check}", -5, "%"))
    return Share(total(steps, "%"), tuple(steps))


def uav_accuracy(viewing: Viewing) -> Share:
    cloud, twilight = _CLOUD.get(viewing.cloud, 0), 10 if viewing.light.twilight else 0
    basis = Basis.RULING if viewing.cloud is Weather.OVERCAST else Basis.PRINTED
    steps = (
        Step("GT31", Basis.PRINTED, "Accuracy", 100, "%"),
        Step("GT31", basis, viewing.weather.word.capitalize(), -cloud, "%"),
        Step("GT31", Basis.PRINTED, "Dawn or dusk", -twilight, "%"),
    )
    return Share(100 - cloud - twilight, tuple(step for step in steps if step.value))


def deviation_die(sensors: Sequence[Sensor]) -> int:
    return (10, 6, 4)[len(families(sensors)) - 1]


def uav_deviation_die(tactical: bool) -> int:
    return 10 if tactical else 6


def roll_errors(dice: Dice, entries: int, accuracy: int, die: int, subject: str) -> dict[int, int]:
    """The deviation of each wrong entry, by its place in the list."""
    errors, part = divmod(entries * (100 - accuracy), 100)
    if part:
        throw = Throw((100,), lambda face: face <= part, lambda face: f"{face}, {'yes' if face <= part else 'no'}")
        label = f"{subject}, {part}% chance of {'one more' if errors else 'an'} error"
        errors += dice.roll(Purpose("GT22", Basis.RULING, label, subject, "one more"), throw)
    which = Purpose("GT22", Basis.RULING, f"{subject}, which entry is wrong", subject, f"one of {entries}")
    how_far = Purpose("GT23", Basis.PRINTED, f"{subject}, deviation", subject, f"d{die}")
    return {
        place - 1: dice.roll(how_far._replace(repeat=repeat), Throw((die,), int, str))
        for repeat, place in enumerate(dice.pick_some(which, errors, range(1, entries + 1)))
    }
