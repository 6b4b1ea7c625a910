"""The campaign for one that comes with the game."""

import re
import shutil

import pytest

from tests.suite.fronts import Player
from tests.suite.random_play import peek
from whitecell import Refusal, SavedGame
from whitecell.engine.dice import Purpose
from whitecell.games.thunder.play.crisis import dealing
from whitecell.render.exports import exported
from whitecell.umpire.samples import sample_path

PROBES = (
    ("request", {"target": "The false port"}),
    ("request", {"target": "Landing ships"}),
    ("request", {"target": "contact 1"}),
    ("warn", {"what": "landing", "day": 18}),
    ("warn", {"what": "exercise", "day": 22}),
    ("move", {"name": "Dummy ships", "stop": True}),
)


def dealt_otherwise(monkeypatch, salt):
    """The deal's dice change, and no others."""
    monkeypatch.setattr(dealing, "Purpose", lambda *fields: Purpose(*fields)._replace(repeat=salt))


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """A copy of a new game, since each start tries every plan and is slow."""
    folder = tmp_path_factory.mktemp("warning")
    for solo in (True, False):
        SavedGame.new(folder / str(solo), sample_path("thunder/warning"), seed=1, solo="Merrow" if solo else None)

    def copy(to, solo):
        to.mkdir()
        return SavedGame(shutil.copy(folder / str(solo), to / "g.whitecell"))

    return copy


def played(game, monkeypatch, salt, target):
    dealt_otherwise(monkeypatch, salt)
    game.resolve({"days": 10})
    for craft in ("Camera", "Radar"):
        game.event("request", {"target": target, "using": [craft]}, side="Merrow")
    game.resolve()
    game.resolve({"to": "2000-03-14 23:00"})
    return game


def refusal_of(game, event, fields):
    try:
        game.event(event, fields, side="Merrow")
    except Refusal as refusal:
        return str(refusal)
    raise AssertionError(f"{event} was taken")


def player_at(game):
    return Player(game, None if game.status().solo else "Merrow")


def all_that_he_can_see(game):
    refusals = [refusal_of(game, *probe) for probe in PROBES]
    pages = player_at(game).everything()
    del pages["links?"]  # which holds the random token of this copy's link
    return pages | exported(game.seat("Merrow")) | {"refusals": refusals}


@pytest.mark.parametrize("solo", [True, False])
def test_two_deals_look_the_same_until_a_satellite_reports_a_difference(tmp_path, monkeypatch, fresh, solo):
    first, twin = (played(fresh(tmp_path / str(salt), solo), monkeypatch, salt, "Long Sands") for salt in (0, 1))
    ours, theirs = (peek(game, lambda now: now.state.crisis.deal.truth) for game in (first, twin))
    assert ours.what != theirs.what
    assert ours.day != theirs.day
    seen, other = all_that_he_can_see(first), all_that_he_can_see(twin)
    assert [name for name in seen if seen[name] != other[name]] == []
    assert not re.search(r"way there|False signals|To suggest|only a feint", str(seen))
    first, twin = (played(fresh(tmp_path / f"b{salt}", solo), monkeypatch, salt, "Kethmouth") for salt in (0, 1))
    assert player_at(first).page() != player_at(twin).page()


def test_no_plan_can_be_told_from_another_on_the_first_day(tmp_path, monkeypatch, fresh):
    seen = {}
    for salt in range(20):
        dealt_otherwise(monkeypatch, salt)
        game = fresh(tmp_path / str(salt), solo=True)
        game.event("request", {"target": "Kethmouth", "using": ["Camera"]})
        game.event("request", {"target": "Camp Ulvar", "using": ["Radar"]})
        game.event("request", {"target": "The Sound", "using": ["Listener"], "bands": ["radio"]})
        game.resolve({"days": 3})
        what = peek(game, lambda now: now.state.crisis.deal.truth.what)
        seen[what] = [each["text"] for each in game.look("picture").result["sightings"]]
        if len(seen) == 3:
            break
    assert seen["landing"] == seen["blockade"] == seen["exercise"]
    assert "60 x vehicle" in seen["landing"]
