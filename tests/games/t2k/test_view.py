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
    game = SavedGame.new(tmp_path / "scene", {"game": "t2k", "units": [BATTERY | words, "Jet, stealth 1"]})
    game.event("aspect", {"unit": "Battery", "aspect": "rear", "to": ["Jet"]})
    known, true = game.view("Blue").own[0], game.view().own[0]
    secret = {*words, "facing", "shown"}
    assert {field for field, value in true if getattr(known, field) != value} == secret
    assert known.model_fields_set - {"facing"} == state.Unit.model_fields.keys() - secret - {"masked", "turns_away"}
