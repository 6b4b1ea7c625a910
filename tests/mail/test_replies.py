import re
from email import message_from_bytes, policy
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.mail.programs import (
    PROGRAMS,
    form_in,
    in_place,
    mail,
    quoted,
    sent_to,
    take,
    text_of,
    top_posted,
    with_no_marks,
)
from tests.table import declare
from whitecell import Postbag, Refusal, SavedGame, verify
from whitecell.files.letters import pasted_letter
from whitecell.umpire.samples import sample_path

BLANK, JAM = "Janus, ECM 0, jamming 0", "Janus, ECM 1, jamming 3"


@pytest.fixture
def game(battle):
    return battle()


def filled(sent, row=JAM):
    return form_in(sent).replace(BLANK, row)


def sealed(game, side="Mercs"):
    return "".join(each.orders for each in game.status(side).requests).replace("; Racoon, no EW", "")


@pytest.mark.parametrize("program", PROGRAMS)
def test_orders_are_found_in_each_programs_reply(battle, program):
    game = battle(["O'Hara, side Mercs, ecm 2", "Janus, side Mercs", "Konrad, side SDR, ecm 1"])
    sent, words = (
        sent_to(game, "Mercs"),
        'Is the "ford" passable? I ask as: we may want to cross it # tonight, or soon.',
    )
    own = filled(sent).replace("O'Hara, ECM 0", "O'Hara, ECM 2").replace("message:", f"message: {words}")
    taken = take(game, program(own, sent))
    assert (taken.side, taken.refusal) == ("Mercs", "")
    assert sealed(game) == "O'Hara, ECM 2; Janus, ECM 1, jamming 3."
    assert game.status().messages == (f"Mercs: {words}",)
    assert verify(game.path).verdict == "consistent"


@pytest.mark.parametrize(
    "heading",
    [
        "-----Original Message-----\nFrom: Ann\nSent: Monday\nTo: The Umpire",
        "________________________________\nFrom: Ann\nSent: Monday\nTo: The Umpire",
        "Von: Ann\nGesendet: Montag\nAn: The Umpire",
        "---------- Forwarded message ---------",
        "On Monday, Ann wrote:",
        "Le lundi, Ann a écrit :",
    ],
)
def test_orders_below_an_earlier_mails_heading_are_not_new(game, heading):
    sent = sent_to(game, "Mercs")
    taken = take(game, with_no_marks("Let me think again.", f"{filled(sent)}\n\n{heading}\n\n{sent}", heading))
    assert taken.refusal.startswith("The only orders in this reply are quoted from an earlier mail.")
    assert not sealed(game)


@pytest.mark.parametrize("first", [top_posted, in_place])
@pytest.mark.parametrize("second", PROGRAMS[:4])
@pytest.mark.parametrize("passed_in", [True, False])
def test_quoted_old_orders_are_never_taken_for_new_ones(game, first, second, passed_in):
    sent = sent_to(game, "Mercs")
    old = first(filled(sent), sent)
    if passed_in:
        take(game, old)
    game.orders({"units": ["Janus, ecm 3"]}, side="Mercs")
    assert take(game, second("Thanks. When is the deadline?", text_of(old))).doubtful
    assert sealed(game) == "Janus, ECM 3."
    assert not take(game, second(filled(sent, "Janus, jamming 2"), text_of(old))).refusal
    assert sealed(game) == "Janus, jamming 2."


def test_the_umpire_can_take_quoted_orders_anyway(game):
    sent = sent_to(game, "Mercs")
    agreed = top_posted("I agree with Bob.", f"{filled(sent)}\n{quoted(sent)}")
    assert not take(game, agreed, anyway=True).refusal
    assert sealed(game) == "Janus, ECM 1, jamming 3."


def test_a_form_that_is_only_quoted_back_or_our_own_mail_orders_nothing(game):
    sent = sent_to(game, "Mercs")
    for each in (top_posted("Got it, thanks.", sent), mail(sent)):
        assert take(game, each).refusal.startswith("The form in this reply is not filled in.")
    assert take(game, top_posted(form_in(sent), sent)).read_back == (
        "Orders (declare-1): Janus, no EW; Racoon, no EW.",
    )


def test_orders_need_no_form_round_them_and_same_is_an_answer(game):
    take(game, top_posted("Units:\n\n* Janus, jamming 2\n* Racoon, ecm 1", sent_to(game, "Mercs")))
    assert sealed(game) == "Janus, jamming 2; Racoon, ECM 1."
    game.orders({}, side="SDR")
    game.resolve()
    game.resolve()
    sent = sent_to(game, "Mercs")
    assert 'the word "same"' in " ".join(sent.split())
    take(game, top_posted("Same.", sent))
    assert sealed(game) == "Janus, jamming 2; Racoon, ECM 1."


def test_a_reply_with_no_form_is_taken_only_when_the_umpire_says_whose_it_is(game):
    letter = pasted_letter("From: Ann\nSent: Monday\nTo: Me\n\nunits:\nJanus, ecm 2\n\nAnn", "pasted")
    assert "which side" in Postbag(game.path).take([letter])[0].refusal
    Postbag(game.path).take([letter], side="mercs")
    assert sealed(game) == "Janus, ECM 2."


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ((BLANK, "Janus, ECM 9"), 'At "- Janus, ECM 9": Janus'),
        ((BLANK, "Jnaus, ECM 1"), "Did you mean Janus?"),
        (("END ORDERS", ""), "lost its last line"),
        (("units:", "Janus, ecm 1\nunits:"), 'At "Janus, ecm 1": This line is not understood'),
        (("# - paint UNIT, TARGET", "# - paint Janus, Konrad"), "its # makes it a note"),
        (("# - paint UNIT, TARGET", "- pant Janus, Konrad"), "Did you mean paint?"),
        (("request: declare-1", "side: SDR\nrequest: declare-1"), "its form is for another"),
        (("BEGIN ORDERS 1-", "BEGIN ORDERS 2-"), "its first line has been changed"),
    ],
)
def test_a_fault_is_named_in_words_for_the_player_and_nothing_is_taken(game, change, fault):
    sent = sent_to(game, "Mercs")
    before = game.path.read_bytes()
    taken = take(game, top_posted(form_in(sent).replace(*change).replace("message:", "message: Hello"), sent))
    assert fault in taken.refusal
    assert game.path.read_bytes() == before


def test_one_side_cannot_order_for_another_or_for_another_game(game, battle):
    sent = sent_to(game, "Mercs")
    Postbag(game.path).address("ann@example.org", "SDR")
    assert "form is for another" in take(game, top_posted(filled(sent), sent)).refusal
    assert (
        "form is for another" in take(game, top_posted(filled(sent), sent, sender="b@example.org"), side="SDR").refusal
    )
    assert "another game" in take(battle(seed=2), top_posted(filled(sent), sent)).refusal


def test_a_late_reply_cannot_land_in_the_next_turn(game):
    sent = sent_to(game, "Mercs")
    declare(game)
    game.resolve()
    assert "'declare-1', which is not open" in take(game, top_posted(filled(sent), sent)).refusal
    for own in ("same", "units:\n- Janus, ecm 1", "events:\n- lost Janus, by other"):
        assert "play has moved on" in take(game, top_posted(own, sent)).refusal
    assert not sealed(game)


def test_a_form_from_a_withdrawn_report_is_doubted(game):
    sent = sent_to(game, "Mercs")
    game.override_report("Mercs", "Fog.", reason="fog")
    assert "has been withdrawn" in take(game, top_posted(filled(sent), sent)).refusal


def test_the_latest_reply_stands_in_whatever_order_they_are_given(game):
    sent = sent_to(game, "Mercs")
    mails = [top_posted(filled(sent, f"Janus, ecm {n}"), sent, date=f"{n} Jan 2027 09:00 +0100") for n in (1, 2, 3)]
    take(game, mails[2], mails[1])
    assert "later reply" in take(game, mails[0]).refusal
    assert "taken before" in take(game, mails[1]).refusal
    assert sealed(game) == "Janus, ECM 3."


def test_with_no_referee_the_last_reply_settles_the_step(battle):
    game = battle(referee=False)
    for side in ("SDR", "Mercs"):
        sent = sent_to(game, side)
        take(game, top_posted(filled(sent), sent))
    assert game.status().time == "Turn 1, action"


def test_every_teams_phrase_goes_in_before_any_request_and_a_request_is_made_once(tmp_path):
    game = SavedGame.new(tmp_path / "g", sample_path("thunder"), seed=1)
    own = "phrase: words of {}\nevents:\n- request Tripoli, Libya, objectives ships, aircraft, radius 20, urgent"
    blue, red = (top_posted(own.format(side), sent_to(game, side)) for side in ("Blue", "Red"))
    green = sent_to(game, "Green")
    first, second = take(game, blue, red)
    assert second.read_back == (
        "Phrase for the dice: words of Red",
        "Event: urgent request for ships and aircraft at Tripoli, Libya.",
    )
    assert first.read_back[0] == "Phrase for the dice: words of Blue"
    assert take(game, blue).doubtful
    assert len(game.view("Blue").dockets) == 1
    game.resolve({"hours": 1})
    late = take(game, top_posted("phrase: late\nevents:\n- work Cables, days 2", green))
    assert late.read_back == (
        "Your phrase came too late: the dice are in use.",
        "Event: other work: Cables.",
    )


def test_attached_orders_are_the_writers_own(game):
    made = message_from_bytes(top_posted("Attached.", sent_to(game, "Mercs")), policy=policy.SMTP)
    made.add_attachment("units:\n  - name: Janus\n    jamming: 2\n", filename="turn1.yaml")
    take(game, bytes(made))
    assert sealed(game) == "Janus, jamming 2."


def mangled(data, random):
    """A mail with some of its lines dropped, doubled, swapped or given odd characters."""
    lines = data.split(b"\n")
    for _ in range(random.randint(1, 6)):
        at, other = random.randrange(len(lines)), random.choice(lines)
        cut = random.randint(0, len(lines[at]))
        odd = random.choice([*(bytes([each]) for each in b">#:-[]{}\"'*&,\x00\x1b\xff="), b"=?", b"9" * 30, other])
        lines[at] = random.choice([b"", other, lines[at][:cut], lines[at][:cut] + odd + lines[at][cut:]])
    return b"\n".join(lines)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 10**9), st.sampled_from(PROGRAMS))
def test_a_mangled_reply_is_taken_or_refused_in_printable_words(game, seed, program):
    sent = sent_to(game, "Mercs")
    try:
        taken = take(game, mangled(program(filled(sent), form_in(sent)), Random(seed)))
    except Refusal as refusal:
        said = str(refusal)
    else:
        said = taken.refusal or " ".join(taken.read_back)
    assert said
    assert not re.search(r"[\x00-\x09\x0b-\x1f]", said)
