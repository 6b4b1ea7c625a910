"""Mailed requests take effect exactly once, and one that is not understood goes to the umpire."""

import shutil
from pathlib import Path

import pytest

from tests.mail.programs import form_in, mail, sent_to, take, text_of, top_posted
from whitecell import Postbag, SavedGame, verify
from whitecell.mail.answers import received_text
from whitecell.mail.letters import pasted_letter
from whitecell.umpire.samples import sample_path

SAVED = Path(__file__).parent / "saved"
KESSA, SEA = "Event: request for everything at Kessa.", "Event: request for everything at 27.14, 56.21."
ROLLING = {"name": "request", "fields": {"target": "Kessa", "using": "Global Hawk", "sensor": "photo"}}


@pytest.fixture
def campaign(tmp_path):
    def begun(name="g", **more):
        game = SavedGame.new(tmp_path / name, [sample_path("thunder"), more], seed=1)
        release_all(game)
        return game, sent_to(game, "Blue")

    return begun


def asking(sent, *lines, day=4):
    form = form_in(sent).replace("events:", "\n  - ".join(["events:", *lines]))
    return top_posted(form, sent, date=f"{day} Jan 2027 09:00 +0000")


def missions(game):
    return len(game.view("Blue").dockets)


def release_all(game):
    while game.status().drafts:
        game.release()


def pasted(game, eml, **how):
    return Postbag(game.path).take([pasted_letter(text_of(eml), "pasted")], **how)[0]


def test_a_new_mail_is_a_new_request_and_the_same_mail_is_not(campaign):
    game, sent = campaign()
    for day, anyway, wanted in ((4, False, 1), (4, False, 1), (4, True, 1), (11, False, 2), (4, False, 2)):
        assert take(game, asking(sent, "request Kessa", day=day), anyway=anyway).read_back == (KESSA,)
        assert missions(game) == wanted
    assert verify(game.path).verdict == "consistent"


def test_the_umpire_is_asked_about_a_pasted_repeat_and_settling_it_twice_does_no_more(campaign):
    game, sent = campaign()
    assert pasted(game, asking(sent, "request Kessa")).read_back == (KESSA,)
    assert take(game, asking(sent, "request Kessa")).doubtful
    again = pasted(game, asking(sent, "request Kessa"))
    assert (again.doubtful, again.question.proposed, missions(game)) == (True, "events:\n  - request Kessa", 1)
    for _ in range(2):
        assert Postbag(game.path).settle(again.question).read_back == (KESSA,)
        assert missions(game) == 2


@pytest.mark.parametrize("held", [False, True])
@pytest.mark.parametrize("give", [take, pasted])
def test_a_faulty_line_holds_up_no_other_and_the_corrected_resend_adds_only_that(campaign, held, give):
    game, sent = campaign(hold_reports=held)
    taken = give(game, asking(sent, "request Xyzzyq", "request Kessa", "reqest Kessa", "request 27.14, 56.21"))
    assert taken.read_back == (KESSA, SEA)
    assert [fault.split('"')[1] for fault in taken.faults] == ["request Xyzzyq", "reqest Kessa"]
    resend = asking(sent, "request -27.14, 56.21", "Request: kessa", "request 27.14, 56.21", day=5)
    assert give(game, resend).read_back[1:] == (KESSA, SEA)
    give(game, resend)
    release_all(game)
    assert missions(game) == 3
    assert verify(game.path).verdict == "consistent"


def test_the_umpire_mends_a_line_in_one_step_and_a_resend_does_not_then_double_it(campaign):
    game, sent = campaign()
    question = take(game, asking(sent, "request Kesssa", "request 27.14, 56.21")).question
    assert question.proposed == "events:\n  - request Kesssa"
    assert Postbag(game.path).settle(question, "request Kessa").read_back == (KESSA,)
    assert take(game, asking(sent, "request Kessa", "request 27.14, 56.21", day=5)).doubtful
    assert missions(game) == 2


@pytest.mark.parametrize(
    "lines",
    [
        ("request Xyzzyq", "request Kessa", "urgent 1"),
        ("manoeuvre KH-12, elevation 99", "request Kessa, using KH-12"),
        ("request Kessa", "using KH-12"),
    ],
)
def test_a_line_that_depends_on_a_faulty_one_waits_with_it(campaign, lines):
    game, sent = campaign()
    taken = take(game, asking(sent, *lines))
    assert (taken.read_back, missions(game)) == ((), 0)
    assert taken.question.proposed.split("\n  - ")[1:] == list(lines)


@pytest.mark.parametrize("own", ["request Kessa\nrequest 27.14, 56.21", "- Request: Kessa\n\n- request 27.14, 56.21"])
def test_request_lines_need_no_form_or_heading(campaign, own):
    game, sent = campaign()
    assert take(game, top_posted(f"Work has been busy.\n\n{own}", sent)).read_back == (KESSA, SEA)


@pytest.mark.parametrize("own", ["work is busy", "request Kessa\n\nPlease request Jask too.", "FORM\nrequest Jask"])
def test_words_that_may_be_a_request_are_neither_taken_nor_dropped(campaign, own):
    game, sent = campaign()
    form = form_in(sent).replace("events:", "events:\n- request Kessa")
    taken = take(game, top_posted(own.replace("FORM", form), sent))
    assert not taken.read_back
    assert own.splitlines()[-1] in taken.refusal


def test_a_request_goes_on_after_a_comma_at_the_end_of_its_line(campaign):
    game, sent = campaign()
    taken = take(game, top_posted("request Kessa, objectives ships,\naircraft", sent))
    assert taken.read_back == ("Event: request for ships and aircraft at Kessa.",)


def test_an_event_that_waited_and_was_set_aside_can_be_sent_again(campaign):
    game, sent = campaign(hold_reports=True)
    game.event("request", {"target": "27, 56"}, side="Blue")
    take(game, reply := asking(sent, "request Kessa"))
    assert game.status().waiting == (f"Blue: {KESSA}",)
    game.release()
    game.rewind()
    release_all(game)
    assert missions(game) == 1
    for _ in range(2):
        take(game, reply)
        release_all(game)
        assert missions(game) == 2


def test_an_event_that_waited_and_was_dropped_can_be_sent_again(campaign):
    game, sent = campaign(real_dice=True)
    game.event("request", {"target": "27, 56"}, side="Blue")
    reply = asking(sent, "urgent 1")
    game.event(*ROLLING.values(), side="Blue")
    assert take(game, reply).read_back
    game.rewind(to=str(game.log()[0].number))
    assert "could not be carried out" in str(game.log())
    game.event("request", {"target": "27, 56"}, side="Blue")
    assert not take(game, reply).notes
    assert game.log()[-2].kind == "event"


def test_an_event_that_was_called_off_can_be_sent_again(campaign):
    game, sent = campaign(real_dice=True)
    take(game, reply := asking(sent, "request Kessa, using Global Hawk, sensor photo"))
    assert "entered before" in take(game, reply).notes[-1]
    game.take_back()
    take(game, reply)
    game.resolve(dice=[3])
    assert missions(game) == 1


@pytest.mark.parametrize("hidden", ["roll", "report"])
def test_a_side_gets_the_same_answers_whatever_it_must_wait_for(campaign, hidden):
    (plain, sent), (twin, _) = (campaign(name, real_dice=hidden == "roll") for name in "ab")
    for game in (plain, twin):
        game.event("request", {"target": "Kessa"}, side="Blue")
    status = twin.resolve({"days": 5}, hold=hidden == "report").status
    assert status.wanted if hidden == "roll" else "Blue" in status.drafts
    lines = ("posture defcon 4", "request Xyzzyq", "work Cables, days 2")
    mails = [asking(sent, *lines), asking(sent, *lines), asking(sent, "cancel 9", "work Maps", day=5)]
    mails += [asking(sent, lines[0], "work Charts", day=6), top_posted("message: Hello\n\nAll well here.", sent)]
    for each in mails:
        assert received_text(take(twin, each)) == received_text(take(plain, each))
    assert twin.status().waiting
    assert not plain.status().waiting


def test_a_reply_that_the_last_release_took_is_not_taken_again_unasked(tmp_path):
    game = SavedGame(shutil.copy(SAVED / "thunder-4c10a77.whitecell", tmp_path / "g"))
    old = (SAVED / "thunder-taken.eml").read_bytes()
    assert take(game, old).doubtful
    assert missions(game) == 1
    assert take(game, old.replace(b"Kessa", b"27.14, 56.21")).read_back == ("Message: Good luck.", SEA)
    assert take(game, mail(text_of(old), date="11 Jan 2027 09:00 +0000"), anyway=True).read_back[1] == KESSA
    assert (missions(game), game.status().messages) == (3, ("Blue: Good luck.",))
    assert verify(game.path).verdict != "damaged"


@pytest.mark.parametrize(("answer", "taken"), [("authorise: no", "declined"), ("authorise:\nnote: As before", "")])
def test_an_answer_counts_whatever_else_the_reply_holds_and_a_blank_one_is_none(campaign, answer, taken):
    game, _ = campaign()
    game.event("request", {"target": "Kessa", "using": "KH-12"}, side="Blue")
    (request,) = (each.id for each in game.status("Blue").requests)
    first_line = form_in(sent_to(game, "Blue")).splitlines()[0]
    own = f"{first_line}\nrequest: {request}\n{answer}\nevents:\n- request Xyzzyq\nmessage: Hi\nEND ORDERS"
    *orders, message = take(game, mail(own)).read_back
    assert (message, len(orders)) == ("Message: Hi", bool(taken))
    assert taken in "".join(orders)


def test_an_authorisation_counts_though_a_line_above_it_is_faulty(campaign):
    game, _ = campaign()
    game.event("request", {"target": "Kessa", "using": "KH-12"}, side="Blue")
    taken = take(game, asking(sent_to(game, "Blue"), "request Xyzzyq", "authorise 1, plan 1", "work Maps, days 2"))
    assert ("authorised" in taken.read_back[0], len(taken.read_back), len(taken.faults)) == (True, 2, 1)


# A unit that had no sealed orders was shown as a note.
DUTIES_AS_RELEASED = """\
# A unit's line replaces all its duties. One with only
# its name stands it down.
units:
  # It can have: jam, listen
  - Ghost, jam
  # It can have: listen
  # - Post, listen
# To change a unit's duties, take the # off its line,
# and edit it.
END ORDERS"""


def test_a_form_of_duties_that_the_last_release_mailed_is_taken(tmp_path):
    game = SavedGame.new(tmp_path / "g", sample_path("t2k"), seed=1)
    first, _, request, *_ = form_in(sent_to(game, "Raiders")).splitlines()
    form = "\n".join([first, request, DUTIES_AS_RELEASED])
    assert "# makes it a note" in take(game, mail(form.replace("Post, listen", "Post, silent"))).faults[0]
    taken = take(game, mail(form))
    assert not taken.faults
    assert "Ghost" in taken.read_back[0]


def test_even_a_few_other_words_are_shown_to_the_umpire_unless_they_only_greet(campaign):
    game, _ = campaign()
    assert "and Jask too" in take(game, mail("request Kessa\n\nand Jask too"), side="Blue").notes[0]
    assert take(game, mail("request Jask\n\nThanks, Ann"), side="Blue").notes == ()


@pytest.mark.parametrize(
    ("line", "read_back"),
    [
        ("request Jask, ships, radius 30 nm", "ships at Jask, within 34.52 miles"),  # a nautical mile is 1.1508
        ("request Jask, ships, within twenty miles", "ships at Jask, within 20 miles"),
        ("request Jask, objectives ships, within 20 miles, using KH-12", "ships at Jask, within 20 miles, using KH-12"),
        ("request warships in the Strait of Hormuz", "warships at the Strait of Hormuz"),
        ("request for SAM sites and aircraft near Tripoli, Libya", "SAM sites and aircraft at Tripoli, Libya"),
    ],
)
def test_a_request_is_read_as_a_player_writes_it(campaign, line, read_back):
    game, sent = campaign()
    assert take(game, asking(sent, line)).read_back == (f"Event: request for {read_back}.",)


@pytest.mark.parametrize(
    ("line", "fault"),
    [("request Jask, within 9 miles, radius 20", "two radii"), ("request Jask, radius 30 m", "unit")],
)
def test_a_radius_in_doubt_is_not_guessed(campaign, line, fault):
    game, sent = campaign()
    assert fault in take(game, asking(sent, line)).refusal
    assert not missions(game)


@pytest.mark.parametrize(
    ("line", "read_back"),
    [
        ("request Kessa, radius 10 km, warships", "request for warships at Kessa, within 6.21 miles."),
        ("request Kessa, urgent, ships", "urgent request for ships at Kessa."),
        (
            "request Kessa, objectives ships, radius 9, aircraft",
            "request for ships and aircraft at Kessa, within 9 miles.",
        ),
        ("request Kessa for any ships, aircraft", "request for ships and aircraft at Kessa."),
        ("Request Kessa - ships", "request for ships at Kessa."),
    ],
)
def test_objectives_can_stand_wherever_people_put_them(campaign, line, read_back):
    game, sent = campaign()
    assert take(game, asking(sent, line)).read_back == (f"Event: {read_back}",)


def test_a_share_can_be_a_sentence_and_a_manoeuvre_can_be_spelt_as_in_america(campaign):
    game, sent = campaign()
    take(game, asking(sent, "request Kessa"))
    game.resolve({"days": 7})
    release_all(game)
    taken = take(game, asking(sent, "share 1 with Red", "maneuver KH-12, elevation 2", day=5))
    assert taken.read_back[0] == "Event: mission 1, shared with Red."
    assert "KH-12" in taken.read_back[1]


@pytest.mark.parametrize(
    ("words", "wanted"), [("Scrap the Kessa one.", 0), ("Actually, look at the port.", 0), ("Ignore my last mail.", 1)]
)
def test_a_second_thought_under_the_form_keeps_a_request_from_being_entered(campaign, words, wanted):
    game, sent = campaign()
    form = form_in(sent).replace("events:", "events:\n  - request Kessa")
    take(game, top_posted(f"{form}\n{words}", sent))
    assert missions(game) == wanted


def test_first_replies_that_are_taken_one_by_one_each_mix_in_their_phrase(campaign):
    game, _ = campaign(hold_reports=False)
    for side in ("Blue", "Red"):
        sent = sent_to(game, side)
        form = (
            form_in(sent).replace("events:", "events:\n  - work filing, days 1").replace("phrase:", f"phrase: {side}!")
        )
        assert len(take(game, top_posted(form, sent)).read_back) == 2
    game.resolve({"days": 1})
    game.end()
    assert "The phrase from Red was: Red!" in sent_to(game, "Blue")
    assert verify(game.path).ok


def test_a_team_with_no_news_is_sent_its_new_deadline(tmp_path):
    fleets = [{"name": "KH-13", "side": side, "orbit": 1, "elevation": 3} for side in ("Blue", "Red")]
    game = SavedGame.new(tmp_path / "g", {"game": "thunder", "start": "2 April 2001", "satellites": fleets}, seed=1)
    game.deadline("3 days", each="weekly")
    sent_to(game, "Red")
    game.resolve({"to": "4 April"})
    assert next(each for each in game.status().post if each.side == "Red").unsent
    assert "4 Apr 2001 00:00 UTC" in sent_to(game, "Red")


def test_the_umpire_is_told_what_an_undo_would_take_from_the_teams(campaign):
    game, sent = campaign(hold_reports=False)
    game.event("weather", {"weather": "hazy"})
    assert game.seat().undo_costs() == ""
    take(game, asking(sent, "request Kessa"))
    assert game.seat().undo_costs() == f"This, from Blue, would be set aside. {KESSA}"
    before = game.status().time
    game.resolve({"days": 7})
    assert game.seat().undo_costs() == ""
    sent_to(game, "Blue")
    assert game.seat().undo_costs() == f"The game would go back to {before}, and Blue would need a corrected mail."
