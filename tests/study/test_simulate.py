import csv
import io
import json
import sys
from pathlib import Path

import pytest

from tests.conftest import Keyboard
from whitecell import Refusal, SavedGame, simulate
from whitecell.engine import keyed
from whitecell.study.design import cases_of, design_of
from whitecell.study.estimates import estimated_chance, estimated_mean
from whitecell.study.one_play import OnePlay
from whitecell.umpire.registry import game_named
from whitecell.umpire.samples import sample_names, sample_path

SAMPLES = [name for game in ("cas", "sf3d", "sfb", "t2k", "thunder") for name in sample_names(game_named(game))]
FORCES = {"game": "sf3d", "units": ["Nutrocker, side SDR", "Janus, side Mercs"]}
QUIET = {"side": "SDR", "orders": {}}
KILL = {"event": "lost", "fields": {"unit": "Janus", "by": "overrun"}}


def jam(rating, **more):
    return {"side": "Mercs", "orders": {"units": [f"janus, jamming {rating}"]}, **more}


def study(*moves, forces=FORCES, plays=10, **how):
    return simulate(forces | {"moves": list(moves)}, plays=plays, **how)


def means(found, measure):
    return [each.estimate.mean for each in found.measures[measure]]


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_play_ends_as_a_saved_game_with_the_same_dice_does(sample, tmp_path):
    cases = cases_of(design_of(sample, {}, None, None))
    case = cases.each[-1]
    turns = [turn._replace(chances=()) for turn in case.turns]
    played = OnePlay(game_named(sample.partition("/")[0]), case.setup, case.start, keyed.secret(keyed.new_seed(5), {}))
    played.run(turns)
    game, fresh, standing = SavedGame.new(tmp_path / "g.whitecell", sample_path(sample), seed=5), {}, set()
    for line, _ in turns:
        if line.orders:
            fresh[line.side] = next(iter(line.orders.values())).model_dump(mode="json", exclude_unset=True)
            continue
        fields = line.fields.model_dump(mode="json", exclude_unset=True)
        if line.event:
            try:
                game.event(line.event, fields, side=line.side)
            except Refusal:
                assert line.title in played.refused
            continue
        for request in game.status().requests:
            if request.side in fresh:
                game.orders(fresh.pop(request.side), side=request.side, request=request.id)
                standing.add(request.side)
            elif request.side in standing:
                game.orders(side=request.side, request=request.id, same=True)
        game.resolve(fields)
    with game.seat().reading() as (sitting, _):
        assert sitting.state.model_dump(mode="json") == played.history[-1].state.model_dump(mode="json")
    assert {name.partition(":")[0] for name in cases.play.measure(played.history, case.setup).values} <= set(
        cases.play.measures
    )


def test_one_process_two_and_dask_give_the_same_result():
    import psutil
    from distributed import LocalCluster

    def result(**how):
        return simulate("cas/convoy", plays=15, **{"seed": 3, **how}).as_json()

    alone, loopback = result(workers=1), "127.0.0.1:0"
    assert result(workers=2) == alone
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=loopback,
        worker_dashboard_address=loopback,
    ) as cluster:
        assert {each.laddr.ip for each in psutil.Process().net_connections() if each.status == "LISTEN"} == {
            "127.0.0.1"
        }
        assert result(scheduler=cluster.scheduler_address) == alone
        assert cluster.scheduler.n_tasks > 1
    assert result(seed=4)["cases"] != alone["cases"]


def test_a_mean_agrees_with_the_odds_and_shared_dice_sharpen_a_change():
    """One roll: jamming 2 shocks on three faces of six, and jamming 3 on those and one more."""
    found = study(QUIET, jam(2, plan="two"), jam(3, plan="three"), {"times": 4}, plays=150)
    two, three = found.measures["shocked: SDR"]
    for estimate, exact in ((two.estimate, 3 / 6), (three.estimate, 4 / 6), (three.change, 1 / 6)):
        assert estimate.interval[0] < exact < estimate.interval[1]
    assert set(found.tallies[1].changes["shocked: SDR"]) == {0, 1}


def test_intervals_match_the_tables():
    assert estimated_mean({1: 5, 3: 5}).interval == pytest.approx((2 - 2.262 / 3, 2 + 2.262 / 3), abs=1e-3)
    assert estimated_chance(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert estimated_chance(5, 10).interval == pytest.approx((0.2366, 0.7634), abs=1e-4)


def test_a_chance_is_met_as_often_as_it_says_and_is_named_in_the_notes():
    found = study(QUIET, jam(0), {}, {"name": "kill", **KILL}, vary={"kill.chance": "0,30%,100"}, plays=100)
    never, sometimes, always = found.measures["lost: Mercs"]
    assert (never.counts, always.counts) == ({0: 100}, {1: 100})
    assert sometimes.estimate.interval[0] < 0.3 < sometimes.estimate.interval[1] < 0.5
    assert "This rests on the chances written for move 4 (kill)." in found.notes


def test_standing_orders_go_on_without_a_unit_that_is_lost():
    forces = FORCES | {"units": [*FORCES["units"], "Racoon, side Mercs, ecm 1"]}
    orders = {"side": "Mercs", "orders": {"units": ["janus, ecm 3", "racoon, ecm 1"]}}
    found = study(QUIET, {"times": 2, "moves": [orders, {}, KILL, {}]}, {"times": 2}, forces=forces)
    assert means(found, "to_hit: SDR") == [-1]
    assert found.as_json()["cases"][0]["skipped"] == {"Move 2.1 (orders of Mercs)": 10, "Move 2.3 (lost)": 10}


def test_each_control_variant_counts_the_turns_of_a_unit_with_no_controller():
    units = ["Nutrocker, side SDR, controller Van, reduced_defence 2", "Van, side SDR, ecm 1", "Janus, side Mercs"]
    forces = FORCES | {"units": units, "permanent_jamming": 5}  # which always shocks
    lose = {"event": "lost", "fields": {"unit": "Van", "by": "other"}}
    found = study(QUIET, jam(0), {"times": 3}, lose, {"times": 3}, forces=forces, vary={"control": None})
    assert [means(found, f"{each}: SDR") for each in ("unhindered", "jammed", "shocked", "out_of_control")] == [
        [1, 1, 1],
        [1, 0, 0],
        [1, 0, 0],
        [0, 2, 2],
    ]


def test_sfb_counts_the_steps_with_lock_on():
    """In the cloud at range 1 and speed 0 it needs under 1, so lock-on lasts just the step before."""
    units = ["A, side X, hex 0910, speed 0", "B, side Y, hex 0909, speed 0"]
    forces = {"game": "sfb", "units": units, "clouds": [{"hexes": ["1010"]}]}
    idle = [{"side": side, "orders": {}} for side in "XY"]
    steps = [{}, {"fields": {"impulse": 6, "moves": ["B, hex 1010"]}}, {"fields": {"end_turn": True}}]
    found = study(*idle, *steps, forces=forces)
    assert (means(found, "steps_locked: A on B"), means(found, "steps_locked: B on A")) == ([1], [3])
    assert means(found, "locked_at_end: A on B") == [0]


def test_t2k_counts_hits():
    """With an asset of 20 against no stealth, only a 20 fails to detect and only a 20 misses."""
    units = ["Site, side X, asset 20, sensors radar, missiles radar", "Jet, side Y, aspect front"]
    events = (("search", {}), ("lock", {"contact": 1}), ("launch", {"turns": 1}))
    moves = [{"event": event, "fields": {"unit": "Site", **fields}} for event, fields in events]
    found = study(*moves, {}, forces={"game": "t2k", "units": units}, plays=100)
    low, high = found.measures["hit: Jet"][0].estimate.interval
    assert low < 0.95**2 < high
    assert (means(found, "hit: Site"), means(found, "detected: Site")) == ([0], [0])


def test_thunder_counts_reports_and_names_its_stand_ins():
    found = simulate("thunder", vary={"plan": "photo"}, plays=10)
    assert set(found.measures["reports: Blue"][0].counts) <= {0, 1}
    assert 6 <= means(found, "analysis_hours: Blue")[0] <= 72
    assert (means(found, "reports: Red"), "analysis_hours: Red" in found.measures) == ([0], False)
    assert "GT12" in found.sources[-1]


def test_the_command_gives_csv_json_and_a_chart_of_the_same_figures(whitecell):
    line = "study cas/convoy --plays 10 --workers 1"
    rows = list(csv.DictReader(io.StringIO(whitecell(f"{line} --csv --show hits --picture a.svg").out)))
    cases = json.loads(whitecell(f"{line} --json").out)["cases"]
    assert [float(row["mean"]) for row in rows] == [case["measures"]["hits: Germany"]["mean"] for case in cases]
    assert [row["plan"] for row in rows] == ["self defence", "area defence"]
    assert f">{float(rows[0]['mean']):.2f}<" in Path("a.svg").read_text(encoding="utf-8")


def test_one_case_is_drawn_as_its_spread(whitecell):
    shown = whitecell('study cas/convoy --plays 10 --vary "plan=area defence" --show hits').out
    bars = shown.partition("as a share of the plays\n")[2].partition("\n\n")[0].splitlines()
    assert sum(int(bar.split()[1].removesuffix("%")) for bar in bars) == 100


def test_progress_is_drawn_on_a_terminal_and_kept_out_of_the_output(whitecell, monkeypatch):
    screen = Keyboard(io.BytesIO(), encoding="utf-8")
    monkeypatch.setenv("TERM", "xterm")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", screen)
        assert json.loads(whitecell("study cas/convoy --plays 10 --json").out)["plays"] == 10
    screen.seek(0)
    assert "20/20" in screen.read()


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([], "moves is missing"),
        ([QUIET, {}], "Mercs has no orders"),
        ([{"side": "Merks", "orders": {}}], "Did you mean Mercs"),
        ([QUIET, jam(9), {}], "cannot declare 9"),
        ([QUIET, jam(0), {}, KILL | {"fields": {"unit": "Janis", "by": "other"}}], "Did you mean Janus"),
        ([QUIET, jam(0), {}, jam(1)], "No step asks for these orders"),
        ([{"event": "lose"}], "Did you mean lost"),
        ([{"when": {"control": "jaming"}}], "Did you mean jamming"),
        ([{"side": "SDR"}], "no orders or event"),
        ([{"chance": 101}], "at most 100"),
        ([{"times": 2000, "moves": [{"times": 2000}]}], "limit of 2,000"),
    ],
)
def test_a_slip_in_the_moves_is_refused(moves, words):
    with pytest.raises(Refusal, match=words):
        study(*moves)


def test_an_optional_move_may_never_be_made():
    assert means(study(KILL | {"optional": True}), "lost: Mercs") == [0]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("cas --plays 99999999999999999999", "limit of 1,000,000"),
        ("cas --plays 400000", "from 10 to 333,333"),
        ("cas --plays -1", "from 10"),
        ("cas --workers 5000", "from 1 to 61"),
        ("cas --vary planes=1..200", "limit of 100 cases"),
        ("cas --vary book=aa", "cannot read your book"),
        ("cas --vary plan=bold", "not a plan"),
        ("cas/convoy --plays 10 --show sunk", "not a measure"),
        ("sf3d --vary chance=5", "does not say which move"),
        ("watch", "no moves for a study"),
        ("nowhere.yaml", "no such file"),
    ],
)
def test_a_study_that_cannot_be_made_is_refused(whitecell, line, words):
    ran = whitecell(f"study {line}")
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err
