"""What each kind of seat may read and do, without any front between."""

import json

import pytest

from tests.conftest import FORCES
from whitecell import Refusal, SavedGame
from whitecell.refusal import Forbidden, OutOfDate
from whitecell.umpire.samples import sample_path
from whitecell.umpire.seat import Seat
from whitecell.umpire.verbs.verb import all_verbs, verb_from

JAMMING = {"units": ["Janus, jamming 3"]}
WAYS_TO_PLAY = {"refereed": {}, "no referee": {"referee": False}, "solo": {"solo": "SDR"}}
SEATS = {
    "file": Seat.at_file,
    "file as SDR": lambda path: Seat.at_file(path, "SDR"),
    "host": Seat.of_host,
    "host as SDR": lambda path: Seat.of_host(path, "SDR"),
    "SDR": lambda path: Seat.of_side(path, "SDR"),
}
READINGS = {
    "truth": Seat.truth,
    "state": Seat.state,
    "scenario": Seat.scenario,
    "choices": Seat.automatic_choices,
    "drafts": lambda seat: seat.drafts("Mercs"),
    "log": Seat.log,
    "rolls": Seat.last_rolls,
    "typed": Seat.typed,
    "report": Seat.report,
    "form": Seat.template,
    "copy": lambda seat: seat.copy_to(seat.path.with_name("copy")),
    "review": Seat.review,
}
SECRETS, DECIDING = "truth state scenario choices drafts", "log rolls typed"


def start(tmp_path, way="refereed", **settings):
    scenario = {"game": "sf3d", "units": FORCES, **WAYS_TO_PLAY[way], **settings}
    return SavedGame.new(tmp_path / "game", scenario, seed=1)


def can_read(seat):
    allowed = set()
    for name, reading in READINGS.items():
        try:
            reading(seat)
            allowed.add(name)
        except Refusal:
            pass
    return allowed


@pytest.mark.parametrize(
    ("way", "seat", "allowed"),
    [
        ("refereed", "file", f"{SECRETS} {DECIDING} copy"),
        ("refereed", "host", f"{SECRETS} {DECIDING} copy"),
        ("refereed", "host as SDR", "report form"),
        ("refereed", "SDR", "report form"),
        ("no referee", "file", f"{DECIDING} copy"),
        ("no referee", "file as SDR", f"{DECIDING} report form copy"),
        ("no referee", "host", DECIDING),
        ("no referee", "host as SDR", f"{DECIDING} form"),
        ("no referee", "SDR", f"{DECIDING} report form"),
        ("solo", "file", f"{DECIDING} report form copy"),
        ("solo", "host", f"{DECIDING} report form"),
    ],
)
def test_what_a_seat_may_read_during_play(tmp_path, way, seat, allowed):
    assert can_read(SEATS[seat](start(tmp_path, way).path)) == set(allowed.split())


def test_a_side_may_read_the_record_once_the_game_has_ended(tmp_path):
    game = start(tmp_path)
    game.end()
    seat = Seat.of_side(game.path, "SDR")
    assert can_read(seat) >= {"log", "choices", "review", "copy"}
    assert SavedGame(tmp_path / "copy").id() == game.id()


@pytest.mark.parametrize(
    ("way", "seat", "allowed", "refused"),
    [
        ("refereed", "SDR", "orders event message", "resolve rewind release address"),
        ("refereed", "host", "resolve rewind release message", "phrase"),
        ("no referee", "SDR", "resolve rewind message", "release override-report"),
        ("solo", "host", "orders resolve rewind end", "message deadline release"),
    ],
)
def test_what_a_seat_may_do(tmp_path, way, seat, allowed, refused):
    seat = SEATS[seat](start(tmp_path, way).path)
    assert [word for word in f"{allowed} {refused}".split() if seat.may(all_verbs()[word])] == allowed.split()


@pytest.mark.parametrize(("way", "standing_in"), [("refereed", ["file as SDR", "host as SDR"]), ("solo", [])])
def test_only_whoever_runs_a_game_for_others_stands_in_for_a_side(tmp_path, way, standing_in):
    path = start(tmp_path, way).path
    assert [name for name, seat in SEATS.items() if seat(path).rights.stands_in] == standing_in


def test_a_request_acts_once_and_its_id_tells_no_other_seat_anything(tmp_path):
    game = start(tmp_path)
    mercs, sdr, umpire = (
        Seat.of_side(game.path, "Mercs"),
        Seat.of_side(game.path, "SDR"),
        Seat.of_host(game.path, "Mercs"),
    )
    first = mercs.next_id()
    orders = verb_from("orders", {"id": first, "request": "declare-1", "fields": JAMMING})
    key = orders.key(mercs.rights).rpartition("\t")[2]
    taken, entries = mercs.do(orders), len(game.log())
    again = mercs.do(orders)
    assert (taken.repeated, again.repeated, len(game.log())) == (False, True, entries)
    assert "jamming 3" in taken.read_back == again.read_back == mercs.taken(key)
    assert mercs.next_id() != first == sdr.next_id() == umpire.next_id()
    second = mercs.next_id()
    mercs.do(verb_from("orders", {"id": second, "fields": {"units": []}}))
    assert mercs.next_id() not in (first, second)
    with pytest.raises(OutOfDate, match="have since been replaced"):
        mercs.do(orders)
    assert sdr.taken(key) == umpire.taken(key) == ""


def test_a_shared_phone_never_reads_sealed_orders_back(tmp_path):
    game = start(tmp_path, "no referee")
    phone, own = Seat.of_host(game.path, "Mercs"), Seat.of_side(game.path, "Mercs")
    orders = verb_from("orders", {"id": "one", "fields": JAMMING})
    phone.do(orders)
    assert phone.do(orders).read_back == phone.taken(orders.key(phone.rights).rpartition("\t")[2]) == ""
    assert phone.template() == own.template(blank=True) != own.template()
    assert "jamming 3" in repr(own.status())
    assert "jamming 3" not in repr(phone.status())


def test_a_request_that_was_written_for_an_earlier_step_is_handed_back(tmp_path):
    game = start(tmp_path)
    umpire = Seat.of_host(game.path)
    game.orders({}, side="SDR")
    game.orders(JAMMING, side="Mercs")
    step = verb_from("resolve", {"seen": umpire.status().step})
    game.resolve()
    with pytest.raises(OutOfDate, match="The game has changed since this was written"):
        umpire.do(step)


def test_a_preview_goes_out_of_date_when_orders_change(tmp_path):
    game = start(tmp_path, hold_reports=True)
    game.release()
    game.orders({}, side="SDR")
    game.orders({}, side="Mercs")
    preview = Seat.of_host(game.path).preview(verb_from("resolve", {}))
    assert sorted(report.side for report in preview.reports) == ["Mercs", "SDR"]
    game.orders(JAMMING, side="Mercs")
    with pytest.raises(OutOfDate, match="since the preview"):
        Seat.of_host(game.path).do(verb_from("resolve", {"seen": preview.seen}))


def test_checking_orders_reads_them_back_and_seals_nothing(tmp_path):
    game = start(tmp_path)
    assert game.check_orders(JAMMING, side="Mercs").startswith("Janus, jamming 3")
    assert game.status().awaited == ("SDR", "Mercs")


def test_a_side_has_earlier_orders_and_reports_once_it_has_played(tmp_path):
    game = start(tmp_path)
    mercs = Seat.of_side(game.path, "Mercs")
    assert not mercs.has_earlier_orders()
    game.orders({}, side="SDR")
    game.orders(JAMMING, side="Mercs")
    game.resolve()
    game.resolve()
    assert mercs.has_earlier_orders()
    assert [[each.number for each in mercs.reports(*since)] for since in ((), (1,), (-1,))] == [[1, 2, 3], [2, 3], [3]]
    assert len(Seat.of_host(game.path).last_rolls()) == 3  # a shock roll for each automated unit


def test_each_seat_is_given_its_own_view(tmp_path):
    path = start(tmp_path, "no referee").path
    named = {
        name: [unit for unit in ("Konrad", "Racoon") if unit in repr(SEATS[name](path).view()[0])] for name in SEATS
    }
    assert named == {"file": [], "host": [], "file as SDR": ["Konrad"], "host as SDR": ["Konrad"], "SDR": ["Konrad"]}


def test_a_shared_phone_is_answered_only_from_what_is_public(tmp_path):
    game = start(tmp_path, "no referee")
    game.orders({}, side="SDR")
    game.orders({"units": ["Janus, ecm 2"]}, side="Mercs")
    phone, own = Seat.of_host(game.path, "SDR"), Seat.of_side(game.path, "SDR")
    assert phone.look("shot", {"base": 8, "fired_by": "SDR"}).result["needs"] == 6
    assert own.look("shot", {"base": 8, "firer": "Konrad"}).result["needs"] == 6
    with pytest.raises(Refusal, match="its own secret"):
        phone.look("shot", {"base": 8, "firer": "Konrad"})
    with pytest.raises(Forbidden, match="would show sealed orders"):
        phone.look("best-split", {"base": 8})


def test_with_no_referee_secret_rolls_are_not_offered_for_correction(tmp_path):
    game = SavedGame.new(tmp_path / "game", {"game": "watch", "ships": ["A, side Blue", "B, side Red"], "solo": "Blue"})
    game.orders({"watching": True})
    game.resolve()
    assert Seat.of_host(game.path).last_rolls() == ()
    game.end()
    assert Seat.of_host(game.path).last_rolls()


def test_a_shared_phone_consents_for_all_and_a_link_for_its_own_side(tmp_path):
    game = SavedGame.new(tmp_path / "game", sample_path("sfb"), referee=False)
    Seat.of_side(game.path, game.status().sides[0]).do(verb_from("end", {"sure": True}))
    assert game.status().proposal.awaited == game.status().sides[1:]
    Seat.of_host(game.path).do(verb_from("agree", {}))
    assert game.status().ended


def test_a_shared_phone_has_no_view_of_a_game_that_has_nothing_public(tmp_path):
    scenario = {"game": "watch", "ships": ["A, side Blue", "B, side Red"], "referee": False}
    with pytest.raises(Forbidden, match="this game has no referee"):
        Seat.of_host(SavedGame.new(tmp_path / "game", scenario).path).view()


def test_a_solo_player_may_not_act_for_the_other_side(tmp_path):
    with pytest.raises(Forbidden, match="Acting for Mercs would show the secrets that you are playing against"):
        Seat.of_host(start(tmp_path, "solo").path, "Mercs").report()


def test_every_side_may_know_of_fresh_dice_and_the_umpire_the_whole_state(tmp_path):
    game = start(tmp_path)
    game.orders({}, side="SDR")
    game.orders(JAMMING, side="Mercs")
    game.resolve()
    game.resolve()
    game.rewind()
    assert Seat.of_side(game.path, "SDR").doubts_about_dice() == (False, True)
    game.fresh_dice()
    assert Seat.of_side(game.path, "SDR").doubts_about_dice() == (True, True)
    assert "Racoon" in json.dumps(Seat.of_host(game.path).state())
