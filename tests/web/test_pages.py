import html
import json
import re
from urllib.parse import urlencode

import pytest

from tests.conftest import FORCES
from tests.mail.programs import form_in, text_of, top_posted
from tests.table import declare
from tests.web.visitors import seat_everyone
from whitecell import SavedGame, ask
from whitecell.files.form_values import values_of
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.umpire.registry import game_named, game_names
from whitecell.umpire.samples import sample_path
from whitecell.umpire.verbs.verb import all_verbs


@pytest.mark.parametrize("name", game_names())
def test_every_question_gives_the_same_answer_on_its_page_and_in_the_api(name, stranger):
    game = game_named(name)
    for question in game.questions:
        assert stranger.get(f"/ask/{name}/{question.name}").status_code == 200
        fields = game.trials().questions[question.name][0]
        expected = ask(name, question.name, fields)
        query = urlencode(values_of(fit(question.model, Source(fields))[0].model_dump(mode="json", exclude_unset=True)))
        shown = stranger.get(f"/ask/{name}/{question.name}?{query}").text
        assert expected.headline in html.unescape(re.sub("<[^>]*>", "", shown)), question.name
        answer = stranger.post(f"/api/ask/{name}/{question.name}", json={"input": fields}).json()
        assert answer["result"] == json.loads(json.dumps(expected.result))


@pytest.mark.parametrize("name", game_names())
def test_every_form_of_a_game_can_be_opened(name, stranger):
    assert stranger.get(f"/rules/{name}").status_code == stranger.get(f"/new/{name}").status_code == 200
    home, play = (
        stranger.post(f"/new/{name}", data={"_sample": name}).url.path.removesuffix("links"),
        game_named(name).play(),
    )
    paths = [*(f"do/event?name={event}" for event in play.events), *(f"look/{look.name}" for look in play.looks)]
    for path in [
        "",
        "log",
        "truth",
        "do/message",
        *paths,
        *(f"do/{each}" for each in all_verbs().keys() - {"orders", "event", "phrase"}),
    ]:
        assert stranger.get(home + path).status_code == 200, path


def test_a_pages_tag_changes_only_with_what_its_side_may_know(site):
    game = SavedGame.new(
        site.state.site.links.folder / "tag.whitecell", {"game": "sf3d", "units": ["Janus, side A", "Janus, side B"]}
    )
    visitor = seat_everyone(site, game)["A"]

    def changed(act):
        tag = visitor.get(visitor.home).headers["ETag"]
        act()
        return visitor.get(visitor.home, headers={"If-None-Match": tag}).status_code != 304

    assert changed(lambda: game.orders({}, side="B"))
    assert not changed(lambda: game.orders({"units": ["Janus, ecm 3"]}, side="B"))


def test_a_game_starts_from_uploads_and_a_fault_names_the_senders_file(stranger):
    roster = "name;side;ecm\nKonrad;SDR;{}\nJanus;Mercs;\n"
    refused = stranger.post("/new/sf3d", files={"_files": ("my forces.csv", roster.format("two"))})
    assert "my forces.csv, row 2: ecm must be a whole number" in refused.text
    started = stranger.post(
        "/new/sf3d", data={"_option.edition": "japan"}, files={"_files": ("f.csv", roster.format(2))}
    )
    assert "edition japan" in stranger.get(started.url.path.replace("links", "log")).text


def test_a_stand_in_table_is_edited_in_its_grid(stranger):
    assert 'name="_table/sighting/needs" value="2"' in stranger.get("/house/watch").text
    stranger.post("/house/watch", data={"_table/sighting/needs": "6"})
    home = stranger.post("/new/watch", data={"_sample": "watch"}).url.path.removesuffix("links")
    stranger.post(f"{home}do/orders?as=Blue", data={"fields.watching": "yes"})
    shown = stranger.post(f"{home}do/resolve", data={"step": "day-0"}).text
    assert shown.count("is sighted") == shown.count("W1 user") == 2


def test_a_second_tap_cannot_run_a_second_step_or_answer_the_next_die(site):
    units = ["Nutrocker, side A, count 2", "Janus, side B"]
    game = SavedGame.new(
        site.state.site.links.folder / "taps.whitecell", {"game": "sf3d", "units": units, "real_dice": True}
    )
    umpire = seat_everyone(site, game)[None]
    umpire.act("orders", "A")
    umpire.act("orders", "B", fields={"units": [{"name": "Janus", "jamming": 1}]})
    assert [umpire.act("resolve", step="declare-1").status_code for _ in range(2)] == [200, 422]
    wanted = umpire.act("resolve", step="end-1").json()["status"]["wanted"]["text"]
    assert [umpire.act("dice", wanted=wanted, number=6).status_code for _ in range(2)] == [200, 422]


def test_a_refused_form_comes_back_as_it_was_typed(stranger):
    home = stranger.post("/new/sf3d", data={"_sample": "sf3d"}).url.path.removesuffix("links")
    shown = stranger.post(f"{home}do/orders?as=SDR", data={"fields.units.0.name": "Konrad", "fields.units.0.ecm": "7"})
    assert shown.status_code == 422
    assert "cannot declare 7 (EW2)" in shown.text
    assert 'name="fields.units.0.ecm" value="7"' in shown.text


def seated_at(site, file, scenario, **settings):
    game = SavedGame.new(site.state.site.links.folder / f"{file}.whitecell", scenario, seed=1, **settings)
    return game, seat_everyone(site, game)


def test_forces_from_several_files_and_typed_rows_are_all_kept(stranger):
    files = [("_files", (f"{name}.csv", f"name,side\n{name},SDR\n")) for name in ("Nutrocker", "Neuspotter")]
    started = stranger.post("/new/sf3d", data={"units.0.name": "Janus", "units.0.side": "Mercs"}, files=files)
    truth = stranger.get(started.url.path.replace("links", "truth")).text
    assert all(name in truth for name in ("Nutrocker", "Neuspotter", "Janus"))
    assert "Choose the file again" in stranger.post("/new/sf3d", files=files).text


def test_a_party_cannot_see_that_the_umpire_is_rolling_and_its_form_keeps_its_duties(site):
    game, seats = seated_at(site, "rolling", sample_path("t2k"), real_dice=True)
    party = seats["Defenders"]
    before = party.get(party.home).text
    assert re.search(r'name="fields.units.0.search" value="radar" checked', before)
    assert game.event("search", {"unit": "Picket"}).status.wanted
    assert party.get(party.home).text == before
    assert party.act("orders").status_code == 200


def test_with_no_referee_a_side_is_shown_the_step_that_the_other_is_ready_for(site):
    game, seats = seated_at(site, "agreeing", sample_path("sfb"), referee=False)
    for side in ("Federation", "Romulans"):
        game.orders({}, side=side)
    game.resolve({"impulse": 6}, sides="Federation")
    assert 'name="fields.impulse" value="6"' in seats["Romulans"].get(seats["Romulans"].home).text


def test_a_stale_form_does_nothing_and_comes_back_to_be_checked(site):
    game, seats = seated_at(site, "stale", {"game": "sf3d", "units": FORCES})
    declare(game)
    game.resolve()
    sdr, umpire = seats["SDR"], seats[None]
    late = sdr.post(f"{sdr.home}do/orders", data={"request": "declare-1", "fields.units.0.name": "Konrad"}).text
    assert 'name="request" value="declare-2"' in late
    assert game.status().awaited == ("SDR", "Mercs")
    mark = re.search(r'"seen" value="(\w+)"', umpire.get(f"{umpire.home}do/rewind").text)[1]
    assert [umpire.post(f"{umpire.home}do/rewind", data={"seen": mark}).status_code for _ in range(2)] == [200, 422]
    assert game.status().time == "Turn 1, action"


def test_a_picked_name_keeps_its_comma(site):
    ships = [{"name": "Ajax", "area_aa": 4}, {"name": "Foo, Jr"}]
    game, seats = seated_at(site, "comma", {"game": "cas", "ships": ships, "flights": ["Stukas, planes 3, dive"]})
    form = {"fields.ships.0.name": "Ajax", "fields.ships.0.supports": ["Foo, Jr", ""]}
    seats["Defender"].post(f"{seats['Defender'].home}do/orders", data=form)
    assert "Foo, Jr" in game.status("Defender").requests[0].orders


@pytest.mark.parametrize(
    ("name", "offered", "kept"),
    [
        ("cas", set(), {"sink", "damage", "knock-out", "mark", "reveal", "move"}),
        (
            "t2k",
            {"search", "lock", "launch", "flares", "chaff", "fire", "duty", "work"},
            {"aspect", "move", "range", "cover", "lost"},
        ),
        (
            "thunder",
            {"request", "manoeuvre", "posture", "work", "launch-satellite", "name-place"},
            {"world", "put", "weather", "stage", "launch", "refit", "move", "routes", "change", "changes"}
            | {"import-map", "lie-low"},
        ),
    ],
)
def test_a_side_is_offered_only_the_events_that_it_may_enter(site, name, offered, kept):
    game, visitors = seated_at(site, f"events-{name}", sample_path(name))
    for reader, wanted in ((game.status().sides[0], offered), (None, offered | kept)):
        page = visitors[reader].get(visitors[reader].home).text
        assert set(re.findall(r'href="[^"]*do/event\?name=([\w-]+)"', page)) == wanted


@pytest.mark.parametrize("most", [2, 3])
def test_aa8_each_escort_is_offered_as_many_ships_as_the_house_lets_one_cover(site, most):
    scenario = {
        "game": "cas",
        "ships": [f"{name}, side Navy, area aa 4" for name in "ABCD"],
        "flights": ["Stukas, side Air, planes 3, attack dive"],
        "tables": {"area_defence": {"ships": most}},
    }
    navy = seated_at(site, f"plot-{most}", scenario)[1]["Navy"]
    assert navy.get(navy.home).text.count(f'data-most="{most}"') == 4


def test_mail_goes_out_and_a_reply_comes_in_through_the_umpires_page(site):
    game = SavedGame.new(site.state.site.links.folder / "mail.whitecell", {"game": "sf3d", "units": FORCES})
    umpire = seat_everyone(site, game)[None]
    umpire.post(f"{umpire.home}mail/address", data={"side": "Mercs", "addresses": "ann@example.org"})
    assert "Waiting to go out to SDR and Mercs" in umpire.get(umpire.home).text
    draft = umpire.get(f"{umpire.home}mail/file?side=Mercs&kind=eml").content
    assert b"To: ann@example.org" in draft
    game.message("More.", to="Mercs")
    assert "has had another report" in umpire.post(f"{umpire.home}mail/sent?side=Mercs&last=1").text
    umpire.post(f"{umpire.home}mail/sent?side=Mercs&last=2")
    assert "Waiting to go out to SDR." in umpire.get(umpire.home).text
    sent = text_of(draft)
    reply = top_posted(form_in(sent).replace("Janus, ECM 0", "Janus, ECM 2"), sent)
    assert "Janus, ECM 2" in umpire.post(f"{umpire.home}mail/reply", files={"_files": ("re.eml", reply)}).text
    game.orders({}, side="Mercs")
    again = umpire.post(f"{umpire.home}mail/reply", data={"text": text_of(reply)}).text
    assert "These very orders" in again
    umpire.post(f"{umpire.home}do/deadline", data={"when": "now"})
    assert 'value="declare-1"' in umpire.get(umpire.home).text
    assert umpire.get(f"{umpire.home}review").status_code == 422
    game.end()
    assert "What SDR believed" in umpire.get(f"{umpire.home}review").text


def test_undo_asks_first_only_if_it_would_set_aside_sealed_orders(site):
    game, seats = seated_at(site, "undoing", {"game": "sf3d", "units": FORCES})
    declare(game)
    game.resolve()
    umpire = seats[None]
    assert 'form="undo">' in umpire.get(umpire.home).text
    game.orders({}, side="SDR")
    game.orders({}, side="Mercs")
    assert "The orders that SDR and Mercs sealed since then" in umpire.get(umpire.home).text
