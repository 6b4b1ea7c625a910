"""What each view holds, with the ratings of the supplement's example: active ECM 1 and jamming 3 against the SDR."""

from tests.table import declare
from whitecell.games.sf3d.play.state import Turn
from whitecell.games.sf3d.play.view import Adrift, Condition, Mark, solo_view

SDR = ["Konrad, side SDR, ecm 2", "Neuspotter, side SDR, controller Konrad, reduced defence 1"]
JANUS = "Janus, side Mercs"


def view_for(game, side):
    return game.seat(side).view()[0]


def test_a_solo_player_sees_what_the_enemys_counters_do_but_not_what_they_declared(battle):
    units = [*SDR, "Hornisse, side SDR, pod ECM 2", JANUS]
    game = battle(units, permanent_jamming=1)
    declare(game, SDR=["Konrad, ecm 2", "Hornisse, ground attack, ecm 2"], Mercs=["Janus, ecm 3, jamming 3"])
    game.event("paint", {"unit": "Neuspotter", "target": "a suit"})
    game.event("spot", {"unit": "Neuspotter", "targets": ["a tank"]})
    game.event("overrun", {"unit": "Konrad", "fires": True})
    seat = game.seat()
    view = solo_view(seat.supplement().play().state.model_validate(seat.state()), "Mercs", seat.view()[1])
    assert (view.side, view.speaks_for) == ("Mercs", ("SDR", "Mercs"))
    assert [each.unit.name for each in view.own] == ["Janus"]
    assert {each.unit.name: each.unit.turn for each in view.handled} == {
        "Konrad": Turn(fired_in_overrun=True),
        "Neuspotter": Turn(painted="a suit", spotted=("a tank",)),
        "Hornisse": Turn(mission="ground_attack"),
    }
    assert [each[1:] for each in view.handled] == [
        (False, (), (), 1, 0, 0),
        (False, (), (), 1, 3, 2),
        (False, (), (), 1, 0, 0),
    ]


def test_ew13_ew14_both_sides_see_every_spotted_target_and_the_best_paint(battle):
    game = battle(
        ["Weak, side SDR, targeting 1, spotting 1", "Neuspotter, side SDR", "Late, side SDR, targeting 2", JANUS]
    )
    declare(game, SDR=[])
    for unit in ("Weak", "Neuspotter", "Late"):
        game.event("paint", {"unit": unit, "target": "a suit"})
    game.event("spot", {"unit": "Weak", "targets": ["a wall"]})
    game.event("spot", {"unit": "Neuspotter", "targets": ["a tank", "a gun"]})
    spotted = [Mark("SDR", target, None) for target in ("a gun", "a tank", "a wall")]
    assert view_for(game, "Mercs").public.marks == (Mark("SDR", "a suit", 3), *spotted)


def test_ew21_a_unit_is_adrift_only_while_its_own_jamming_is_worse_than_its_sides(battle):
    for jamming, adrift in ((1, (Adrift("SDR", "Neuspotter", 0, 2),)), (3, ())):
        game = battle([*SDR, JANUS], permanent_jamming=2)
        declare(game, Mercs=[f"Janus, jamming {jamming}"])
        game.event("lost", {"unit": "Konrad", "by": "other"})
        public = view_for(game, "Mercs").public
        assert (public.turn, public.adrift) == (1, adrift)
        assert public.conditions == (
            Condition("SDR", "Konrad", "", "destroyed"),
            Condition("SDR", "Neuspotter", "EW21", "jammed for good at 2"),
        )


def test_ew12_ew17_a_shocked_aircraft_is_helpless_and_no_board_outlasts_its_turn(battle):
    game = battle(["Drone, side SDR, automated, aircraft, reduced defence 4", JANUS], options={"control": "combined"})
    declare(game, SDR=["Drone, ground attack"], Mercs=["Janus, jamming 3"])
    game.resolve(dice=[6])
    view = view_for(game, "SDR")
    assert (view.own[0].helpless, view.public.standings) == (True, ())
    shocked, crashing = view.public.conditions
    assert shocked == Condition("SDR", "Drone", "EW12", "out of control, at defence 4")
    assert crashing[:3] == ("SDR", "Drone", "EW17")
