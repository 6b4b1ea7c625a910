"""A party's view is built by adding, so whatever it has not been given stays the referee's."""

import runpy

from whitecell import SavedGame
from whitecell.games.t2k.play import state, view

BATTERY = {"name": "Battery", "side": "Blue", "kind": "installation", "asset": 9, "aspect": "front"}


def test_a_new_field_of_a_unit_is_secret_until_the_view_adds_it(tmp_path, monkeypatch):
    class Bugged(state.Unit):
        bugged_by: str = ""

    truth = SavedGame.new(tmp_path / "scene", {"game": "t2k", "units": [BATTERY]}).view().truth
    units = {key: Bugged(**dict(unit), bugged_by="Red") for key, unit in truth.units.items()}
    monkeypatch.setattr(state, "Unit", Bugged)
    view_of = runpy.run_path(view.__file__)["view_of"]  # as it would be if units had that field
    assert [unit.bugged_by for unit in view_of(truth.model_copy(update={"units": units}), "Blue").own] == [""]


def test_a_party_knows_all_of_its_own_unit_but_who_has_it_in_range_and_the_referees_words(tmp_path):
    words = dict.fromkeys(["appears", "emitter", "position", "traffic"], "secret")
    game = SavedGame.new(
        tmp_path / "scene", {"game": "t2k", "units": [BATTERY | words | {"neutral": True}, "Jet, stealth 1"]}
    )
    game.event("aspect", {"unit": "Battery", "aspect": "rear", "to": ["Jet"]})
    known, true = game.view("Blue").own[0], game.view().own[0]
    secret = {*words, "neutral", "facing", "shown"}
    assert {field for field, value in true if getattr(known, field) != value} == secret
    assert known.model_fields_set - {"facing"} == state.Unit.model_fields.keys() - secret - {"masked", "turns_away"}


def test_a_party_has_its_own_contacts_locks_and_work_and_none_of_the_enemys(tmp_path):
    def unit(name, side):
        kit = {"asset": 30, "elint": 3, "listen": True, "search": ["radar"], "missiles": ["radar"]}
        words = {"radio": "simple_code", "appears": f"{name} seen", "emitter": f"{name} heard", "traffic": "At dawn."}
        return BATTERY | kit | words | {"name": name, "side": side}

    units = [unit("Post", "Blue"), unit("Sam", "Red"), unit("Ack", "Red")]
    game = SavedGame.new(tmp_path / "scene", {"game": "t2k", "units": units}, seed=1)
    game.resolve({"minutes": 3})  # time enough to try again after a 20
    for name, task, contact in (("Post", "code", 2), ("Post", "code", 1), ("Sam", "code", 1)):
        game.event("work", {"unit": name, "task": task, "contact": str(contact)})
    game.event("lock", {"unit": "Post", "contact": "2"})
    known = game.view("Blue")
    assert [(work.unit, work.contact) for work in known.works] == [("Blue/Post", 1), ("Blue/Post", 2)]
    assert [(lock.unit, lock.contact) for lock in known.locks] == [("Blue/Post", 2)]
    assert not game.view("Red").locks
    first = known.contacts[0]
    assert ("Sam seen" in first.seen, "Sam heard" in first.heard, first.radio) == (True, True, "simple_code")
    assert (first.broken, first.traffic, len(first.fixes)) == (False, "", 2)
    game.resolve({"minutes": 130})  # a simple code falls within two hours
    first = game.view("Blue").contacts[0]
    assert (first.broken, first.traffic) == (True, "At dawn.")
