import re
from email import message_from_bytes, policy
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.mail.programs import (
    PROGRAMS,
    WHEN,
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
from tests.suite.random_play import peek
from tests.table import declare, latest
from whitecell import Postbag, Refusal, SavedGame, verify
from whitecell.mail.letters import pasted_letter
from whitecell.umpire.demo import moves_of
from whitecell.umpire.log import stored
from whitecell.umpire.samples import sample_path

DATE = "4 Jan 2027 09:00 +0000"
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
        "On Monday, 4 January 2027, Ann Example <bob@example.org>\nwrote:",
        "Lähettäjä: Ann\nLähetetty: maanantai\nVastaanottaja: The Umpire\nAihe: x",
        "Lähettäjä: Ann\nLähetetty: maanantai 4. tammikuuta 2027 9.00\nVastaanottaja: The Umpire",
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
        assert take(game, each).refusal.startswith("No orders can be found in this reply.")
    assert take(game, top_posted(form_in(sent), sent)).read_back == (
        "Orders for declare-1: Janus, no EW; Racoon, no EW.",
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
        (("units:", "units:\n# - Janus, ecm 2"), 'At "# Janus, ecm 2": This line has been changed'),
        (("phrase:", "events:\n# paint Janus, Konrad\nphrase:"), "its # makes it a note"),
        (("END ORDERS", "END ORDERS\nevents:\n- paint Janus, Konrad"), "both in the form and outside it"),
        ((BLANK, f"{JAM}\nsame"), "both new orders and the word same"),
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
    blue, red = (top_posted(own.format(side), sent_to(game, side), date=DATE) for side in ("Blue", "Red"))
    green = sent_to(game, "Green")
    first, second = take(game, blue, red)
    assert second.read_back[0].startswith("Phrase for the dice: words of Red")
    assert second.read_back[1] == "Event: urgent request for ships and aircraft at Tripoli, Libya, within 20 miles."
    assert first.read_back[0].startswith("Phrase for the dice: words of Blue")
    assert peek(game, lambda now: now.ledger.all(stored.PHRASES)) == {"Blue": "words of Blue", "Red": "words of Red"}
    assert "entered before" in take(game, blue).notes[-1]
    assert len(game.view("Blue").dockets) == 1
    game.resolve({"hours": 1})
    late = take(game, top_posted("phrase: late\nevents:\n- work Cables, days 2", green))
    assert late.read_back == (
        "Your phrase came too late: the dice are in use.",
        "Event: other work: Cables.",
    )


def test_a_phrase_does_not_show_that_another_team_has_sent_a_request(tmp_path):
    quiet, busy = (SavedGame.new(tmp_path / name, sample_path("thunder"), seed=1) for name in "ab")
    busy.event("request", {"target": "Kessa", "using": "Global Hawk", "sensor": "photo"}, side="Blue")  # it rolls
    answers = [take(game, top_posted("phrase: my words", sent_to(game, "Red"), date=DATE)) for game in (quiet, busy)]
    assert answers[0].read_back == answers[1].read_back
    assert quiet.phrase("Red", "better words").read_back == busy.phrase("Red", "better words").read_back
    assert quiet.status("Red") == busy.status("Red")
    ends = [" ".join(line.step.text for line in game.end().lines) for game in (quiet, busy)]
    assert "The phrase from Red was: better words" in ends[0]
    assert "came after the first roll, and was left out: better words" in ends[1]
    assert verify(busy.path).verdict == "consistent"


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


@pytest.mark.parametrize(
    "own",
    [
        "units:\n\nJanus, ECM 1, jamming 3\n\nRacoon, ECM 1\nThanks,",
        "units:\n1. Janus, ECM 1, jamming 3\n2) Racoon, ECM 1",
        "units:\n\u00b7 Janus, ECM 1, jamming 3\no  Racoon, ECM 1",
        f"units:\n- {JAM}  # as we agreed on the telephone on Sunday evening\nRacoon, ECM 1",
        f"Bob wrote this for us:\nFORM\n\nunits:\n- {JAM}\n-Racoon, ECM 1",
    ],
)
def test_orders_as_people_type_them(game, own):
    sent = sent_to(game, "Mercs")
    take(game, mail(f"{own.replace('FORM', form_in(sent))}\n\nAnn\n\n{WHEN}\nwrote:\n{quoted(sent)}"))
    assert sealed(game) == "Janus, ECM 1, jamming 3; Racoon, ECM 1."


def test_words_that_are_not_read_as_orders_are_shown_to_the_umpire(game):
    sent = sent_to(game, "Mercs")
    assert "Keep the Racoon back" in take(game, top_posted(f"Keep the Racoon back.\n\n{filled(sent)}", sent)).notes[0]
    assert take(game, top_posted("Same\nexcept for the Racoon", sent)).refusal.startswith("No orders can be found")


@pytest.mark.parametrize("program", [top_posted, in_place])
def test_a_form_with_only_a_message_in_it_orders_nothing(battle, program):
    game = battle(referee=False)
    game.orders({}, side="SDR")
    sent = sent_to(game, "Mercs")
    own = form_in(sent).replace("message:", "message: Orders tomorrow.\nRequest: is it dry on the north\nside: or not?")
    assert "no orders have been taken" in take(game, program(own, sent)).read_back[0]
    assert game.status().awaited == ("Mercs",)
    assert "Request: is it dry on the north side: or not?" in latest(game, "SDR")


def test_orders_that_are_typed_into_a_note_are_not_taken_for_none(game):
    sent = sent_to(game, "Mercs")
    taken = take(game, top_posted(form_in(sent).replace("ECM 3, jamming 3", "ECM 3, jamming 3: all"), sent))
    assert taken.doubtful
    assert "Only the form's notes have been changed." in taken.refusal


def test_an_untouched_form_never_takes_the_place_of_real_orders(game):
    sent = sent_to(game, "Mercs")
    take(game, mail(f"{form_in(sent)}\n\n{quoted(sent.replace(BLANK, JAM))}"))
    assert (
        "sent before still stand"
        in take(game, top_posted(form_in(sent).replace("message:", "message: Hi"), sent)).read_back[0]
    )
    assert take(game, top_posted(form_in(sent), sent)).doubtful
    assert sealed(game) == "Janus, ECM 1, jamming 3."


def test_a_writers_own_earlier_mail_is_not_ours_with_his_orders_typed_in(game):
    earlier = sent_to(game, "Mercs").replace(BLANK, JAM)
    assert take(game, mail(f"Forget that.\n\nOn Monday, Ann <ann@example.org> wrote:\n{quoted(earlier)}")).doubtful


def test_words_above_a_filled_in_quote_are_doubted_unless_it_is_known_whose_mail_that_is(game):
    quote = quoted(sent_to(game, "Mercs").replace(BLANK, JAM))
    bag = Postbag(game.path)
    assert bag.take([pasted_letter(f"Forget that.\n\n{WHEN} wrote:\n{quote}", "pasted")])[0].doubtful
    assert take(game, mail(f"Forget that.\n\nAnn wrote:\n{quote}")).doubtful
    assert not sealed(game)
    bag.take([pasted_letter(f"{WHEN} wrote:\n{quote}", "pasted")])
    assert sealed(game) == "Janus, ECM 1, jamming 3."


def test_a_dated_reply_with_no_form_is_not_taken_again_next_turn(game):
    letter = mail("units:\n- Janus, ecm 1", date="4 Jan 2027 09:00 +0000")
    take(game, letter, side="Mercs")
    game.orders({}, side="SDR")
    game.resolve()
    game.resolve()
    assert take(game, letter, side="Mercs").doubtful


@pytest.fixture
def campaign(tmp_path):
    return lambda **more: SavedGame.new(tmp_path / "g", [sample_path("thunder"), more], seed=1)


def test_a_side_is_not_told_that_the_umpire_is_rolling(campaign):
    game = campaign(real_dice=True)
    blue, red = sent_to(game, "Blue"), sent_to(game, "Red")
    replies = top_posted("events:\n- request Kessa, using Global Hawk, sensor photo\n- posture defcon 4", blue)
    assert take(game, replies).read_back == (
        "Event: request for everything at Kessa, using Global Hawk.",
        "Event: DEFCON 4.",
    )
    assert take(game, top_posted("events:\n- posture defcon 4", red)).read_back == ("Event: DEFCON 4.",)
    assert game.status().waiting == ("Blue: Event: DEFCON 4.", "Red: Event: DEFCON 4.")
    assert not game.resolve(dice=[3]).status.waiting
    assert [team.defcon for team in game.view().teams.values()] == [4, 4, 5]
    assert len(game.view().dockets) == 1


@pytest.mark.parametrize("line", ['"Suit #1, ECM 2"  # up to ECM 2', "Suit #1, ECM 2  # all of it", "Suit #1, ECM 2"])
def test_a_name_with_a_number_sign_has_a_plain_form_and_its_order_is_taken(battle, line):
    game = battle([{"name": "Suit #1", "side": "Smith, Jones", "ecm": 2}, {"name": "Suit #2", "side": "Mercs"}])
    sent = sent_to(game, "Smith, Jones")
    (blank,) = (each for each in form_in(sent).splitlines() if "Suit" in each)
    assert blank == '  - "Suit #1, ECM 0"  # up to ECM 2'
    taken = take(game, top_posted(form_in(sent).replace(blank, f"  - {line}").replace("message:", "message: Hi"), sent))
    assert taken.read_back == ("Orders for declare-1: Suit #1, ECM 2.", "Message: Hi")


def test_the_umpires_word_on_a_doubt_does_not_outlast_the_step_or_newer_orders(game):
    sent, bag = sent_to(game, "Mercs"), Postbag(game.path)
    question = take(game, top_posted("units:\n- Janus, ecm 1\n\nRacoon ECM 1", sent)).question
    take(game, top_posted(filled(sent), sent))
    assert "Other orders have been taken since" in bag.settle(question).refusal
    assert sealed(game) == "Janus, ECM 1, jamming 3."
    question = take(game, top_posted("units:\n- Janus, ecm 2\n\nRacoon ECM 1", sent)).question
    game.orders({}, side="SDR")
    game.resolve()
    game.resolve()
    assert "Play has moved on" in bag.settle(question).refusal
    assert not sealed(game)


def test_a_message_is_taken_unasked_beside_duties_that_are_left_as_they_came(tmp_path):
    game = SavedGame.new(tmp_path / "g", sample_path("t2k"), seed=1)
    for move in list(moves_of("t2k"))[:6]:
        move.make(game)
    sent = sent_to(game, game.status().sides[0])
    assert "units:" in form_in(sent)
    assert take(game, in_place(form_in(sent).replace("message:", "message: Hi"), sent)).read_back == ("Message: Hi",)
