from functools import cache
from itertools import product

import pytest

from tests.advised import all_of, mean, obeyed
from whitecell import Refusal, ask

# For each unit: its ECM, jamming, whether it is automated, its attacks, and the bonus painted for it.
OURS = {"Vole": (3, 3, False, 1, 0), "Suit": (0, 0, False, 4, 0), "Drone": (0, 0, True, 3, 0)}
THEIRS = {"Stoat": (3, 3, False, 1, 0), "Suit": (0, 0, False, 3, 0), "Drone": (0, 0, True, 4, 0)}
BACKED = {"Vole": (2, 2, True, 3, 0), "Pod": (1, 0, False, 1, 0), "Drone": (0, 0, True, 2, 2)}


def rows(force):
    fields = ("ecm", "jamming", "automated", "attacks", "painted")
    return [{"name": name, **dict(zip(fields, unit, strict=True))} for name, unit in force.items()]


def every_declaration(force, options):
    def limits(ecm, jamming):
        pool = (ecm + jamming) * 3 // 4
        both = [(e, j) for e in range(pool + 1) for j in range(pool + 1 - e)]
        pairs = both if ecm and jamming else product(range(ecm + 1), range(jamming + 1))
        return [(e, j) for e, j in pairs if not (j and ("control", "control") in options)]

    return [dict(zip(force, each, strict=True)) for each in product(*(limits(*unit[:2]) for unit in force.values()))]


@cache
def asked(question, options, **fields):
    return ask("sf3d", question, fields, options=dict(options))


def margin(forces, declared, options):
    """Worked out through the game's other questions alone."""
    tops = [[max(each[at] for each in side.values()) for at in (0, 1)] for side in declared]
    units = tuple(f"side {side}, ecm {ecm}, jamming {jamming}" for side, (ecm, jamming) in zip("AB", tops, strict=True))
    fought, worth = asked("contest", options, units=units).result["surface"], []
    for side, force, chosen in zip("AB", forces, declared, strict=True):
        ecm, jamming = (fought[each]["rating"] * (fought[each]["side"] != side) for each in ("ecm", "jamming"))
        worth.append(0)
        for name, (_, _, automated, attacks, painted) in force.items():
            shot = {"base": 8, "automated": automated, "painted": painted}
            left = max(attacks - sum(map(bool, chosen.get(name, ()))), 0)
            worth[-1] += left * mean(asked("shot", options, ecm=ecm, jamming=jamming, **shot), "hit")
            shocked = automated * mean(asked("shock", options, jamming=jamming), "shocked")
            worth[-1] -= shocked * attacks * mean(asked("shot", options, **shot), "hit")
    return worth[0] - worth[1]


def mixed(parts):
    return [
        (part["chance"], {"": (0, 0)} | {row["name"]: (row["ecm"], row["jamming"]) for row in part["orders"]["units"]})
        for part in parts
    ]


@pytest.mark.parametrize(
    ("forces", "options", "plans"),
    [
        ((OURS, THEIRS), (), 3),
        ((BACKED, THEIRS), (("edition", "japan"), ("painted_ecm", "once")), None),
        ((THEIRS, BACKED), (), None),
        ((OURS, THEIRS), (("control", "control"),), 1),
    ],
)
def test_the_mix_is_an_equilibrium_among_every_legal_declaration(forces, options, plans):
    """It gets its figure against any declaration, and no declaration gets more against the enemy's mix."""
    fields = {"units": rows(forces[0]), "enemy": rows(forces[1]), "base": 8}
    found = ask("sf3d", "best-split", fields, options=dict(options)).result
    own, enemy = mixed(found["best"]["mix"]), mixed(found["best"]["enemy"])
    ours, theirs = (every_declaration(force, options) for force in forces)
    floor = min(sum(chance * margin(forces, (plan, reply), options) for chance, plan in own) for reply in theirs)
    ceiling = max(sum(chance * margin(forces, (plan, reply), options) for chance, reply in enemy) for plan in ours)
    assert found["proven"]
    assert [floor, ceiling] == pytest.approx([found["best"]["worst"]] * 2, abs=1e-6)
    assert sum(chance for chance, _ in own) == pytest.approx(1)
    assert plans in (None, len(own))
    if len(own) > 1:
        safest = max(min(margin(forces, (plan, reply), options) for reply in theirs) for plan in ours)
        assert found["runner_up"]["worst"] == pytest.approx(safest, abs=1e-6)


def test_a_split_by_hand():
    """Jamming 4 leaves two Nutrockers 6 hits in 36 each, and shocks 5 in 6 out of a turn of 26 in 36."""
    found = ask("sf3d", "best-split", {"units": ["Janus"], "enemy": ["Nutrocker, count 2"], "base": 8}).result
    assert found["best"]["plan"] == "Janus, jamming 4"
    assert found["best"]["worst"] == pytest.approx(2 * (5 / 6 * 26 / 36 - 6 / 36))
    free = ask("sf3d", "best-split", {"units": ["Janus"], "enemy": ["Nutrocker"], "base": 8, "shock_value": 0}).result
    assert (free["best"]["plan"], free["best"]["worst"]) == ("No EW", 0)


def test_past_its_budget_a_split_is_not_called_proven():
    many = [f"Unit {n}, ecm {1 + n % 4}, jamming {1 + n // 4}" for n in range(16)]
    assert not ask("sf3d", "best-split", {"units": many, "enemy": ["Suit"], "base": 8}).result["proven"]


UNITS = ["Janus, side Mercs", "Nutrocker, side Mercs, count 3", "Konrad, side SDR, ecm 2"]
SUPPOSED = {"units": ["Suit, count 4"], "enemy": ["Janus", "Nutrocker, count 4", "Suit, count 3"], "base": 8}


def test_advice_in_a_game_can_be_typed_as_it_stands(battle, whitecell):
    game = battle(UNITS, options={"power_units": True})
    best = game.look("best-split", SUPPOSED, side="Mercs").result["best"]
    alone = ask("sf3d", "best-split", SUPPOSED | {"units": ["Janus", "Nutrocker, count 3", "Suit, count 4"]})
    assert best["plan"] == alone.result["best"]["plan"]
    assert len(best["commands"]) == 3
    assert "Janus, ECM 2, jamming 2" in obeyed(whitecell, game, best["commands"])


def test_a_game_gives_its_own_options_and_ratings(battle):
    game = battle(UNITS)
    assert game.look("best-split", SUPPOSED, side="Mercs").result["best"]["plan"] == "Janus, ECM 3, jamming 3"
    armed = SUPPOSED | {"units": ["Janus, attacks 0", "Nutrocker, count 3, attacks 0"], "enemy": ["Suit, attacks 0"]}
    assert game.look("best-split", armed, side="Mercs").result["best"]["worst"] == 0
    with pytest.raises(Refusal, match="Spare has EW, and is not in the game"):
        game.look("best-split", SUPPOSED | {"units": ["Spare, ecm 9"]}, side="Mercs")


def test_twins_get_the_same_advice(battle):
    first, twin = battle(UNITS), battle([*UNITS, "Ghost, side SDR, ecm 9, jamming 9, automated"])
    twin.orders({"units": ["Ghost, ecm 9"]}, side="SDR")
    advice = {
        side: [all_of(game.look("best-split", SUPPOSED, side=side)) for game in (first, twin)]
        for side in ("Mercs", "SDR")
    }
    assert advice["Mercs"][0] == advice["Mercs"][1]
    assert advice["SDR"][0] != advice["SDR"][1]
