import pytest

from tests.table import said
from whitecell import Refusal, SavedGame, verify
from whitecell.umpire.demo import play_sample

# The cloud runs down column 10 from 1004 to 1016. Against Talon at 1004, Ajax needs 6 - 1 + 2 - 4 = 3 to retain.
FLEET = ["Ajax, side Blue, hex 1001, speed 8", "Talon, side Red, hex 1003, speed 12"]
ESCORT = "Escort, side Blue, hex 0901, speed 8"


@pytest.fixture
def battle(tmp_path):
    games = []

    def start(units=FLEET, dice=(), **orders):
        scenario = {"game": "sfb", "clouds": ["1010, radius 6"], "units": units, "real_dice": True}
        games.append(SavedGame.new(tmp_path / str(len(games)), scenario, seed=1))
        allocate(games[-1], dice, **orders)
        return games[-1]

    yield start
    assert all(verify(game.path).verdict == "consistent" for game in games)


def allocate(game, dice=(), **orders):
    for side in game.status().sides:
        game.orders({"units": orders.get(side, [])}, side=side)
    return done(game.resolve(dice=dice))


def done(outcome):
    assert outcome.status.wanted is None
    return said(outcome)


def move(game, *moves, dice=(), **fields):
    return done(game.resolve({"moves": moves, **fields}, dice=dice))


def event(game, name, /, dice=(), **fields):
    return done(game.event(name, fields, dice=dice))


def pair(game, firer="Ajax", target="Talon"):
    return next(row for row in game.look("pairs").result["pairs"] if (row["firer"], row["target"]) == (firer, target))


def refused(match, call, *args, **named):
    with pytest.raises(Refusal, match=match):
        call(*args, **named)


def launch(game, **fields):
    return done(
        game.event("launch", {"unit": "Ajax", "target": "Talon", "name": "Drone", "speed": 8, **fields}, dice=())
    )


def test_d6_31_allocations_are_limited_sealed_and_last_one_turn(battle):
    game = battle(Blue=["Ajax, ecm 2, eccm 4"], Red=["Talon, ecm 6"])
    assert pair(game)["net_ecm"] == 2
    move(game, end_turn=True)
    refused("D6.31", game.orders, {"units": ["Ajax, ecm 3, eccm 4"]}, side="Blue")
    refused("speaks only for its own", game.orders, {"units": ["Talon, ecm 1"]}, side="Blue")
    refused("D6.31", game.event, "fire", {"unit": "Ajax"})
    assert game.orders(side="Red", same=True).read_back == "Talon, ECM 6, ECCM 0."
    allocate(game)
    assert pair(game)["net_ecm"] == 0


@pytest.mark.parametrize(("die", "lock", "uses"), [(3, True, 3), (4, False, 6)])
def test_ip5_22_holders_roll_on_entry_and_the_effect_ends_on_leaving(battle, die, lock, uses):
    game = battle()
    assert "the target entered a cloud" in move(game, "Talon, hex 1004", dice=[die])
    assert (pair(game)["lock"], pair(game)["effective_range"]) == (lock, uses)
    assert pair(game, "Talon", "Ajax")["lock"]
    move(game, "Talon, hex 1003", impulse=9)
    assert pair(game)["lock"]


def test_moves_from_each_side_wait_for_one_set_of_rolls(battle):
    game = battle()
    game.event("move", {"moves": ["Talon, hex 1005"]}, side="Red")
    outcome = game.event("move", {"moves": ["Ajax, hex 1002"]}, side="Blue")
    assert "Ajax on Talon needs 3 to retain lock-on: the target entered a cloud" in str(outcome.status.board)
    refused("must first roll", launch, game)
    refused("must first roll", game.look, "fire", {"firer": "Ajax", "target": "Talon"})
    assert game.resolve(dice=[1]).status.time == "Turn 1, impulse 1"
    assert game.resolve().status.time == "Turn 1, impulse 2"


def test_g13_332_a_holder_rolls_again_only_when_its_number_falls(battle):
    game = battle()
    move(game, "Talon, hex 1004", dice=[1])
    assert "lock-on" not in move(game, "Talon, hex 1005", impulse=2)
    assert "lock-on" not in move(game, "Talon, speed 16", impulse=3)
    assert "fell from 5 to 4" in move(game, "Talon, speed 13", impulse=4, dice=[4])
    move(game, end_turn=True)
    assert "lock-on" not in allocate(game)


def test_g13_333_regaining_comes_with_a_better_number_or_a_new_turn_and_must_be_retained(battle):
    game = battle(Blue=["Ajax, eccm 5"])
    move(game, "Talon, hex 1004, speed 0", dice=[6])
    # 6 + 2 + 5 - 10 = 3 to regain. Retaining, at 9, needs no die.
    assert "Ajax has no lock-on to Talon: the number rose by 7" in move(game, "Talon, speed 18", impulse=2, dice=[4])
    assert "lock-on" not in move(game, impulse=3)
    move(game, end_turn=True)
    told = allocate(game, [3], Blue=["Ajax, eccm 5"])
    assert "Ajax gains lock-on to Talon: a new turn began" in told
    assert "needs 9 to retain" in told


def test_ip5_24_firing_exposes_for_one_impulse_and_launching_does_not(battle):
    game = battle()
    move(game, "Talon, hex 1004", dice=[6])
    game.event("launch", {"unit": "Talon", "target": "Ajax", "name": "Plasma", "speed": 0}, dice=[])
    assert not pair(game)["lock"]
    event(game, "fire", unit="Talon")
    assert (pair(game)["lock"], pair(game)["cloud_ecm"]) == (True, 1)
    assert "in which the target fired is over" in move(game, impulse=20, dice=[4])
    assert not pair(game)["lock"]


def test_ip5_24_a_move_after_fire_is_in_the_next_impulse_unless_one_is_named(battle):
    game = battle()
    event(game, "fire", unit="Talon")
    move(game, "Talon, hex 1002", impulse=1)
    assert game.status().time == "Turn 1, impulse 1"
    assert "Ajax loses lock-on to Talon: the target entered a cloud" in move(game, "Talon, hex 1004", dice=[4])
    assert game.status().time == "Turn 1, impulse 2"


def test_a_side_with_no_units_left_is_not_waited_for(battle):
    game = battle([*FLEET, "Beast, side Green, hex 0101, speed 4, monster"])
    event(game, "remove", unit="Beast")
    move(game, end_turn=True)
    for side in ("Blue", "Red"):
        game.orders({"units": []}, side=side)
    assert game.resolve().status.time == "Turn 2, impulse 1"


@pytest.mark.parametrize("cloaked", [False, True])
def test_ip5_23_ip5_42_ip5_43_g13_4_a_void_gives_lock_on_and_leaves_the_ecm(battle, cloaked):
    game = battle([FLEET[0], f"Talon, side Red, hex 1004, speed 12, cloaked {cloaked}"], dice=[6])
    refused("IP5.13", game.event, "void", {"unit": "Talon", "cause": "web"})
    event(game, "void", unit="Talon", cause="tractor", lasts=True)
    move(game, impulse=5)
    assert (pair(game)["lock"], pair(game)["cloud_ecm"]) == (True, 1)
    assert "keeps lock-on to Talon: the void is over" in event(game, "unvoid", [3], unit="Talon")
    event(game, "void", unit="Talon", cause="explosion")
    assert "loses lock-on" in move(game, impulse=6, dice=[4])


def test_ip5_41_cloak_and_cloud_share_one_roll(battle):
    game = battle()
    assert "the target cloaked" in event(game, "cloak", [4], unit="Talon")
    assert pair(game)["effective_range"] == 7
    assert "fell from 4 to 3" in move(game, "Talon, hex 1004", dice=[3])
    assert pair(game)["effective_range"] == 3
    event(game, "cloak", unit="Talon", on=False)
    event(game, "cloak", unit="Talon")
    assert pair(game)["lock"]


def test_ip5_51_a_cloaked_unit_has_no_fire_control(battle):
    game = battle()
    event(game, "cloak", [1], unit="Talon")
    assert not pair(game, "Talon", "Ajax")["lock"]
    refused("IP5.51", game.event, "fire", {"unit": "Talon"})
    event(game, "cloak", unit="Talon", on=False)
    assert pair(game, "Talon", "Ajax")["lock"]


def test_d6_11_a_damaged_sensor_rolls_each_turn_and_a_weapon_needs_lock_on(battle):
    game = battle([f"{FLEET[0]}, sensor 4", FLEET[1]], dice=[5])
    refused(r"no lock-on to Talon \(D6.11\)", launch, game)
    move(game, end_turn=True)
    allocate(game, [4])
    launch(game)
    assert "Drone is removed: Ajax has no lock-on" in move(game, "Talon, hex 1004", dice=[2])


@pytest.mark.parametrize(("die", "stays"), [(5, True), (6, False)])
def test_ip5_25_g13_334_a_released_weapon_rolls_with_its_own_eccm(battle, die, stays):
    game = battle([f"{FLEET[0]}, sensor 5", FLEET[1]], dice=[1])
    launch(game, self_guiding=True, eccm=2)
    told = move(game, "Talon, hex 1004", dice=[6, die])
    assert "Drone is released" in told
    assert "needs 5 to retain (sensor +6, EW +1" in told
    assert ("Drone is removed" not in told) == stays


def test_ip5_53_control_passes_only_in_clear_space_but_a_weapon_can_be_released_anywhere(battle):
    game = battle([*FLEET, ESCORT])
    launch(game, self_guiding=True)
    event(game, "transfer", unit="Drone", to="Escort")
    move(game, "Drone, hex 1004", dice=[6])
    refused(r"IP5.53.*Drone", game.event, "transfer", {"unit": "Drone", "to": "Ajax"})
    event(game, "release", unit="Drone")
    assert pair(game, "Drone", "Talon")["lock"]
    assert "its target is gone" in event(game, "remove", unit="Talon")


def test_ip5_54_a_loan_is_limited_and_lapses_on_entry(battle):
    game = battle([*FLEET, ESCORT])
    refused("D6.31", game.event, "lend", {"unit": "Escort", "to": "Ajax", "ecm": 7})
    event(game, "lend", unit="Escort", to="Ajax", ecm=6)
    assert pair(game, "Talon", "Ajax")["net_ecm"] == 6
    assert "lapses" in move(game, "Escort, hex 1004", dice=[1])
    refused("IP5.54", game.event, "lend", {"unit": "Ajax", "to": "Escort", "ecm": 1})
    move(game, "Escort, hex 0901", impulse=2)
    assert pair(game, "Talon", "Ajax")["net_ecm"] == 0


def test_ip5_26_monsters_bases_and_small_craft_are_covered(battle):
    game = battle(
        ["Beast, side Blue, hex 1001, speed 4, monster", "Dock, side Red, hex 1004, base"], Red=["Dock, ecm 6"]
    )
    assert (pair(game, "Beast", "Dock")["net_ecm"], pair(game, "Beast", "Dock")["lock"]) == (1, False)
    assert "Beast keeps" not in done(game.event("deploy", {"unit": "Dock", "name": "Boat", "speed": 6}, dice=[2]))
    assert pair(game, "Beast", "Boat")["chance"] == "1/3"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"moves": ["Talon, hex 4331"]}, "off the map"),
        ({"moves": ["Talen, hex 1010"]}, "Did you mean Talon"),
        ({"impulse": 3}, "already impulse 9"),
    ],
)
def test_a_slip_is_refused(battle, fields, message):
    game = battle()
    move(game, impulse=9)
    refused(message, game.resolve, fields)


def test_the_sample_tells_its_story(tmp_path):
    story = " ".join(said(entry) for entry in play_sample("sfb", tmp_path / "a").log())
    for scene in (
        "launches Drone",
        "Resolute loses lock-on",
        "the target fired",
        "Talon cloaks",
        "gains lock-on to Talon: a new turn",
    ):
        assert scene in story


def test_a_weapon_or_shuttle_whose_name_has_been_used_is_numbered(battle):
    game, drone = battle(), {"unit": "Ajax", "target": "Talon", "name": "Drone", "speed": 20}
    event(game, "launch", **drone)
    event(game, "remove", unit="Drone")
    assert "launches Drone 2 at" in event(game, "launch", **drone)
    assert "launches Drone 3 at" in event(game, "launch", **drone)
    refused("Did you mean Drone 2 or Drone 3", game.event, "remove", {"unit": "Drone"})
    refused("already a unit named", game.event, "launch", drone | {"name": "Talon"})
    assert [event(game, "deploy", unit="Ajax", name="Boat", speed=6) for _ in "12"][1].startswith(
        "Ajax launches Boat 2"
    )
    event(game, "remove", unit="Talon")
    assert "the new one is Talon 2" in said(game.amend({"units": [FLEET[1]]}, reason="a second wave"))


def test_a_move_too_far_for_the_units_speed_is_queried_and_allowed(battle):
    game = battle()
    far, near = ({"moves": [f"Ajax, hex {hex}"]} for hex in ("3101", "1201"))
    refused("Ajax goes 21 hexes from 1001 to 3101", game.do, "event", name="move", fields=far, sure=False)
    assert "Ajax is at 1201" in said(battle().do("event", name="move", fields=near, sure=False))
    assert "21 hexes from 1001 to 3101 in 3 impulses, which is too far for speed 8" in move(
        game, *far["moves"], impulse=3
    )


def test_moves_that_were_skipped_are_allowed_for_at_the_best_speed_since(battle):
    game = battle()
    assert "too far" not in move(game, "Ajax, hex 1801", end_turn=True)
    allocate(game, Blue=["Ajax, speed 24"])
    move(game, "Ajax, speed 0", impulse=30)
    assert "too far" not in move(game, "Ajax, hex 4001", impulse=32)
    assert "too far for speed 0" in move(game, "Ajax, hex 4101")


@pytest.mark.parametrize(
    ("cloud", "off"),
    [
        ("4815, radius 6", False),
        ("4915, radius 6", True),
        ("4434, radius 5", False),
        ("4434, radius 4", True),
        ("corners 4230 6060", False),
        ("corners 0131 6060", True),
        ("hexes 1010 5010", True),
    ],
)
def test_ip5_16_a_cloud_wholly_off_the_map_gets_a_notice(battle, tmp_path, cloud, off):
    new = SavedGame.new(tmp_path / "new", {"game": "sfb", "units": FLEET, "clouds": [cloud]})
    assert ("wholly off the map" in said(new.log()[0])) == off
    assert ("wholly off the map" in said(battle().amend({"clouds": [cloud]}, reason="left out"))) == off


def test_a_loan_that_is_restated_keeps_the_figure_that_is_left_out(battle):
    game = battle([*FLEET, ESCORT])
    event(game, "lend", unit="Escort", to="Ajax", ecm=3)
    assert "3 ECM and 2 ECCM" in event(game, "lend", unit="Escort", to="Ajax", eccm=2)
    assert "0 ECM and 0 ECCM" in event(game, "lend", unit="Escort", to="Ajax")


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("sides", "Blue, Red, Nobody", "not in the battle"),
        ("Talon.side", "Blue", "not in the battle"),
        ("Ajax.kind", "none", "has no kind"),
        ("Ajax.ecm", "7", "sensor rating 6"),
        ("Ajax.place", "-1", "a place of its own"),
        ("Drone.seeking.target", "Ajax", "must seek an enemy"),
        ("Drone.seeking.guide", "none", "cannot guide itself"),
        ("loans", "Nobody, receiver Ajax, ecm 1, eccm 1", "lent only between"),
    ],
)
def test_an_override_cannot_make_a_battle_that_play_never_could(battle, path, value, cause):
    event(game := battle(), "launch", unit="Ajax", target="Talon", name="Drone", speed=20)
    refused(cause, game.override_state, {path: value}, reason="a test")


def test_everything_in_the_state_is_on_the_open_table(battle):
    """Every side is given the whole state. Before a secret is added to it, the view must be built by adding."""
    state = battle().view("Blue").plot.state
    assert " ".join(dict(state)) == "turn impulse sides last_hex clouds loans units locks rolls"
    assert " ".join(dict(state.units["Talon"])) == (
        "name side place kind hex speed sensor ecm eccm terrain_ecm ignores_ecm cloaked fired voided void_lasts "
        "removed seeking placed_at top_speed"
    )


def test_no_move_launch_or_override_takes_a_battle_over_the_limit_on_its_ranges(battle, monkeypatch):
    monkeypatch.setattr("whitecell.games.sfb.limits.MOST_TOTAL_RANGE", 3)
    game = battle()  # its two ships are at range 2
    refused("add up to 4 hexes", move, game, "Talon, hex 1005")
    refused("add up to 4 hexes", event, game, "move", moves=["Talon, hex 1005"])
    refused("add up to 4 hexes", event, game, "deploy", unit="Ajax", name="Boat", speed=6)
    refused("add up to 4 hexes", launch, game)
    refused("add up to 4 hexes", game.override_state, {"Talon.hex": "1005"}, reason="a slip")
    assert "Talon is at 1004" in move(game, "Talon, hex 1004", dice=[1])


def test_a_sides_view_says_who_moves_now_and_when_the_next_move_is(battle):
    game = battle()
    move(game, impulse=3)  # speed 12 moves on impulses 3 and 6, and speed 8 on impulse 4
    view = game.seat("Blue").view()[0]
    assert ([each.name for each in view.movers], view.next_move) == (["Talon"], 4)


def test_ip5_21_cloud_between_two_ships_is_remarked_on_only_if_neither_is_in_it(battle):
    game = battle()
    for firer, target, outside in (("1003", "1017", True), ("1004", "1017", False), ("1003", "1016", False)):
        working = game.look("fire", {"firer": firer, "target": target}).working
        assert any("neither is in it" in step.text for step in working) == outside
