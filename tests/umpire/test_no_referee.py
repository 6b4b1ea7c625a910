import pytest

from tests.table import declare, faces, latest, said, summary
from whitecell import Refusal, verify


@pytest.fixture
def duel(battle):
    game = battle(referee=False)
    declare(game, SDR=["Konrad, ecm 2"], Mercs=["Janus, ecm 3, jamming 3", "Racoon, jamming 2"])
    yield game
    assert verify(game.path).verdict == "consistent"


def test_the_last_declaration_settles_the_contests(duel):
    assert summary(duel)["Active"] == ("- / -", "1 / 3")


def test_one_side_cannot_end_the_turn(duel):
    assert duel.resolve(sides="SDR").status.awaited == ("Mercs",)
    assert duel.resolve(sides="SDR").status.time == "Turn 1, action"
    assert duel.resolve(sides="Mercs").status.time == "Turn 2, EW phase"


def test_a_side_enters_only_its_own_events_and_the_screen_shows_no_secret(duel):
    lost = {"unit": "Janus", "by": "overrun"}
    for side, message in ((None, "its own events"), ("SDR", "not one of the units entered for SDR")):
        with pytest.raises(Refusal, match=message):
            duel.event("lost", lost, side=side)
    assert "Racoon" not in str((duel.event("lost", lost, side="Mercs"), duel.log(), duel.status()))
    assert "Racoon takes over" in latest(duel, "Mercs")


def test_the_umpires_views_are_locked_until_the_end(duel):
    for locked in (
        duel.preview,
        duel.truth,
        lambda: duel.override_roll("1", [1], coming={}, reason="x", sides="SDR"),
    ):
        with pytest.raises(Refusal, match="no referee"):
            locked()
    assert "Konrad" not in str(duel.log())
    duel.end(sides="SDR")
    assert not duel.status().ended
    duel.agree("Mercs")
    assert "Konrad, ECM 2" in str(duel.log())
    assert "Racoon" in str(duel.truth())


def test_one_side_cannot_type_dice_that_whitecell_rolls(duel):
    duel.resolve(sides="SDR")
    with pytest.raises(Refusal, match="Whitecell rolls this game's dice"):
        duel.resolve(sides="Mercs", dice=[6, 6, 6])
    assert faces(duel.resolve(sides="all", dice=[6, 6, 6])) == [6, 6, 6]


def test_real_dice_are_asked_for_when_both_are_ready(battle):
    game = battle(referee=False, real_dice=True)
    declare(game)
    with pytest.raises(Refusal, match="Mercs must be ready"):
        game.resolve(sides="SDR", dice=[1])
    assert game.resolve(sides="SDR").status.wanted is None
    assert game.resolve(sides="Mercs").status.wanted
    assert faces(game.resolve(dice=[1, 2, 3])) == [1, 2, 3]


def test_an_override_needs_every_sides_consent(duel):
    duel.resolve(sides="all", dice=[1, 1, 1])
    proposal = duel.override_roll("Nutrocker 1", [6], reason="misread", sides="Mercs").status.proposal
    assert proposal.awaited == ("SDR",)
    assert duel.agree("Mercs").status.proposal == proposal
    assert "is shocked" not in latest(duel, "SDR")
    with pytest.raises(Refusal, match="Proposal 2 is not open"):
        duel.agree("SDR", proposal=2)
    assert "Reason: misread" in said(duel.agree("SDR", proposal=1))
    assert "Nutrocker 1 is shocked" in latest(duel, "SDR")


def test_a_proposal_can_be_declined_and_lapses_when_play_moves_on(duel):
    duel.rewind(sides="SDR")
    with pytest.raises(Refusal, match="already a proposal"):
        duel.end(sides="SDR")
    assert duel.agree("Mercs", agrees=False).status.proposal is None
    duel.rewind(sides="SDR")
    duel.resolve(sides="all")
    with pytest.raises(Refusal, match="Nothing is proposed"):
        duel.agree("Mercs")


def test_undoing_the_declarations_lets_both_sides_declare_again(duel):
    assert duel.rewind(sides="all").status.awaited == ("SDR", "Mercs")
    with pytest.raises(Refusal, match="no numbers"):
        duel.rewind(1, sides="all")


def test_a_misspelt_patch_suggests_no_hidden_unit(duel):
    with pytest.raises(Refusal) as refusal:
        duel.override_state({"Racon.ecm": 0}, reason="fishing", sides="all")
    assert "Racoon" not in str(refusal.value)


def test_a_proposal_that_cannot_be_carried_out_is_dropped(duel):
    duel.override_state({"Racon.ecm": 0}, reason="a slip", sides="SDR")
    outcome = duel.agree("Mercs")
    assert "cannot be carried out" in said(outcome)
    assert outcome.status.proposal is None


def test_a_proposal_for_fresh_dice_closes_when_it_is_agreed(duel):
    duel.resolve(sides="all")
    duel.rewind(sides="all")
    duel.fresh_dice(sides="SDR")
    assert duel.agree("Mercs").status.proposal is None


def test_a_side_that_was_ready_may_answer_a_later_event(duel):
    duel.resolve(sides="SDR")
    duel.event("overrun", {"unit": "Racoon", "fires": True}, side="Mercs")
    assert duel.resolve(sides="Mercs").status.awaited == ("SDR",)
