"""Our own tables must give a believable battle. The real figures, and their sources, are in docs/reference/cas.md."""

from decimal import Decimal
from fractions import Fraction

import pytest

from whitecell import ask
from whitecell.games.cas import GAME
from whitecell.games.cas.rules.aa_table import row_for
from whitecell.umpire.house_rules import shipped_setup

GUNS = "area aa 4, light aa 4, light guns 20mm"


@pytest.mark.parametrize(("attack", "twentieths"), [("dive", 4), ("torpedo", 3), ("glide", 2), ("level", 1)])
def test_aa14_each_stand_in_has_its_number(attack, twentieths):
    for tactic, bonus in (("normal", 0), ("press home", 2)):
        answer = ask("cas", "strike", {"ships": ["A"], "flights": [f"planes 1, {attack}, {tactic}"]})
        assert answer.odds["hits"][1] == Fraction(twentieths + bonus, 20)
        assert {step.basis for step in answer.working if step.rule in ("AA13", "AA14")} == {"house"}


def test_aa14_the_japanese_strike_at_the_coral_sea_scores_about_what_it_did():
    flights = [
        f"planes {planes}, {attack}, targets {ship}"
        for ship, dive, torpedo in (("Lexington", 19, 14), ("Yorktown", 14, 4))
        for planes, attack in ((dive, "dive"), (torpedo, "torpedo"))
    ]
    hits = ask("cas", "strike", {"ships": [f"Lexington, {GUNS}", f"Yorktown, {GUNS}"], "flights": flights}).odds["hits"]
    assert sum(share for count, share in hits.items() if count <= 5) > 0.05


def test_aa13_a_destroyers_lent_quarter_usually_changes_the_row_and_each_row_is_deadlier():
    table = shipped_setup(GAME).tables.aa
    strengths = [Decimal(tenths) / 10 for tenths in range(81)]
    lifted = [row_for(own + Decimal("0.4"), table) != row_for(own, table) for own in strengths]
    assert all(lifted[:40])
    assert sum(lifted) / len(lifted) > 0.8
    totals = [sum(row.losses) for row in table.rows]
    assert totals == sorted(set(totals))
