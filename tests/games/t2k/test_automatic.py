"""Whitecell as a party, and a scene played alone. With an asset of 30, only a 20 fails, and these seeds roll none."""

import pytest

from whitecell import Refusal, SavedGame
from whitecell.umpire.log.verification import verify

JET = {"name": "Jet", "side": "Blue", "kind": "aircraft", "asset": 30, "aspect": "front"}
SAM = {"name": "Sam", "side": "Red", "kind": "installation", "asset": 30, "aspect": "front"}
ARMED = SAM | {"search": ["radar"], "missiles": ["radar"]}
EAR = {"name": "Ear", "side": "Red", "kind": "vehicle", "elint": 3, "asset": 30, "listen": True}


@pytest.fixture
def scene(tmp_path):
    def start(*units, **settings):
        path = tmp_path / str(len(list(tmp_path.iterdir())))
        return SavedGame.new(path, {"game": "t2k", "units": list(units)}, seed=1, **settings)

    return start


def chosen(game, side):
    return game.orders(side=side, auto=True).read_back


def view(game, side):
    return game.seat(side).view()[0]


@pytest.mark.parametrize(
    ("kit", "searches"),
    [
        ({"sensors": ["radar"]}, ("radar",)),
        ({"sensors": ["radar", "heat"]}, ("heat",)),
        ({"sensors": ["radar", "heat"], "radar_range": 80, "optical_range": 10}, ("radar", "heat")),
        ({"sensors": ["radar"], "stealth": 8}, ()),
    ],
)
def test_a_radar_stays_on_only_where_nothing_quieter_would_do(scene, kit, searches):
    game = scene(JET | kit, SAM, automatic=["Blue"])
    game.resolve()
    assert view(game, "Blue").own[0].duty.search == searches


def test_it_holds_its_fire_until_the_table_puts_the_target_in_range(scene):
    game = scene(JET, ARMED, automatic=["Red"])
    game.event("range", {"unit": "Jet", "turns": 0})
    game.resolve()
    assert view(game, "Red").contacts
    assert not view(game, "Red").locks
    game.event("range", {"unit": "Jet", "turns": 4})
    assert [lock.flight for lock in view(game, "Red").locks] == [4]


def test_it_prefers_the_heat_seeker_which_ecm_cannot_break(scene):
    """Average is twice the asset of 8, and the side of a jet takes nothing off, so it needs 16."""
    game = scene(JET, ARMED | {"missiles": ["radar", "heat"], "missile_asset": 8})
    game.resolve()
    assert "The heat seeker has the best chance, at 80%." in chosen(game, "Red").replace("-seeking missile", " seeker")


def test_it_drops_chaff_only_at_a_lock_that_it_can_hear(scene):
    dropped = []
    for jet in (JET, JET | {"elint": 1}):
        game = scene(jet, ARMED, automatic=["Blue"])
        game.resolve()
        assert not view(game, "Blue").own[0].chaff_until
        game.event("lock", {"unit": "Sam", "contact": "1"}, side="Red")
        dropped.append(bool(view(game, "Blue").own[0].chaff_until))
    assert dropped == [False, True]


def test_it_drops_flares_near_an_enemy_and_not_far_from_one(scene):
    game = scene(JET | {"sensors": ["heat"]}, SAM, automatic=["Blue"])
    game.event("range", {"unit": "Sam", "turns": 5})
    game.resolve()
    assert not view(game, "Blue").own[0].flares_until
    game.event("range", {"unit": "Sam", "turns": 1})
    assert view(game, "Blue").own[0].flares_until == 1 + 3


def test_a_post_goes_silent_at_a_contact_and_jams_once_its_side_has_a_lock(scene):
    game = scene(JET | {"radio": "clear"}, ARMED, EAR | {"radio": "clear"}, automatic=["Red"])
    game.resolve()
    assert [work.word for work in view(game, "Red").works] == ["Jamming (Contact 1)"]
    game.resolve()
    assert view(game, "Red").own[1].duty.silent


def test_its_shot_does_not_change_with_the_targets_ratings_duties_or_unheard_lock(scene):
    hunter = JET | {"stealth": 3, "ecm": 4, "jam": True, "search": ["heat"], "missiles": ["heat"]}
    first, twin = scene(JET, ARMED), scene(hunter, ARMED)
    for game in (first, twin):
        game.resolve()
    twin.event("lock", {"unit": "Jet", "contact": "1"}, side="Blue")
    told = chosen(first, "Red")
    assert "Sam launches" in told
    assert told == chosen(twin, "Red")


def test_a_solo_player_moves_the_enemys_pieces_but_cannot_command_them_or_name_a_hidden_post(scene):
    game = scene(JET, ARMED, EAR, solo="Blue")
    assert game.event("aspect", {"unit": "Sam", "aspect": "top"}).read_back == "Event: Sam shows top."
    with pytest.raises(Refusal, match="is not a unit of Blue"):
        game.event("duty", {"unit": "Sam"})
    refusals = []
    for each in (game, scene(JET, ARMED, solo="Blue")):
        with pytest.raises(Refusal) as refused:
            each.event("lost", {"unit": "Ear"})
        refusals.append(str(refused.value))
    assert refusals[0] == refusals[1]


def test_a_post_is_put_on_the_table_once_it_is_heard(scene):
    game = scene(JET | {"elint": 3, "listen": True}, EAR | {"radio": "clear", "aspect": "front"}, solo="Blue")
    assert [each.name for each in view(game, "Blue").pieces] == ["Jet"]
    game.resolve()
    assert view(game, "Blue").contact_names == {"Red/Ear": "Contact 1"}
    game.event("lost", {"unit": "Ear"})


def test_a_solo_players_clock_does_not_stop_for_whitecells_news(scene):
    game = scene(JET, SAM | {"search": ["radar"]}, solo="Blue")
    game.resolve({"minutes": 5, "until_news": True})
    assert game.status().time == "Minute 5, phase 1"
    game.end()
    assert game.seat().view()[0].contacts
    assert verify(game.path).verdict == "consistent"


def test_it_holds_its_fire_at_a_neutral_and_fires_at_the_enemy_behind_it(scene):
    airliner = {"name": "Airliner", "kind": "aircraft", "aspect": "side", "neutral": True}
    game = scene(airliner, JET | {"aspect": "away"}, ARMED, automatic=["Red"])
    assert not view(game, "Red").neutrals
    game.resolve()
    assert "Contact 1: held by Sam (radar). It is neutral." in str(game.report("Red"))
    assert not view(game, "Red").locks
    assert not view(game, "Red").own[0].flares_until
    game.event("aspect", {"unit": "Jet", "aspect": "side"})
    game.resolve()
    assert [lock.contact for lock in view(game, "Red").locks] == [2]
