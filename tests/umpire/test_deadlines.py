from datetime import UTC, datetime, timedelta

import pytest

from tests.table import declare, latest, said
from whitecell import Refusal, verify
from whitecell.umpire import real_time

MONDAY = datetime(2031, 3, 3, 9, 20, tzinfo=UTC)


@pytest.fixture
def clock(monkeypatch):
    def set_to(hours):
        monkeypatch.setattr(real_time, "now", lambda: MONDAY + timedelta(hours=hours))

    set_to(0)
    return set_to


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("2031-03-09 18:00 UTC", "09 18:00"),
        ("2031-03-09t8:00+01:00", "09 07:00"),
        ("Sun 9 March 2031, 11pm UTC-05:00", "10 04:00"),
        ("now", "03 09:20"),
    ],
)
def test_a_deadline_as_it_is_typed(clock, text, utc):
    assert f"{real_time.moment_in(text).astimezone(UTC):%d %H:%M}" == utc


def test_a_length_of_time_is_rounded_up_to_the_hour(clock):
    assert timedelta(days=3) <= real_time.moment_in("in 3 Days") - MONDAY < timedelta(days=3, hours=1)
    assert real_time.after(MONDAY.replace(minute=0), 2) == MONDAY.replace(hour=11, minute=0)


@pytest.mark.parametrize("text", ["03/09/2031", "2031-02-30", "0 days", "9999 weeks", "3 months", "2031-03-09 +99:00"])
def test_what_is_not_a_deadline_is_refused(text):
    with pytest.raises(Refusal, match="A deadline can also be"):
        real_time.moment_in(text)


def test_a_late_side_repeats_its_last_orders_once_the_deadline_has_passed(battle, clock):
    game = battle()
    declare(game)
    game.resolve()
    game.deadline("2031-03-04 18:00 +01:00", each="2 days")
    game.orders({}, side="SDR")
    assert game.status("Mercs").deadline == "Tue 4 Mar 2031 18:00 UTC+01:00"
    clock(31)
    with pytest.raises(Refusal, match="awaited from Mercs"):
        game.resolve()
    clock(32)
    preview = game.preview()
    told = "Mercs missed the deadline, so has its standing orders (declare-2): Janus, ECM 3, jamming 3;"
    assert told in said(preview.outcome)
    assert told in said(game.resolve())
    assert told in " ".join(latest_two(game, "Mercs"))
    assert "missed" not in " ".join(latest_two(game, "SDR"))
    assert game.status().deadline == "Thu 6 Mar 2031 19:00 UTC+01:00"
    clock(1000)
    assert verify(game.path).verdict == "consistent"


def latest_two(game, side):
    return [step.text for report in game.reports(side, -2) for each in report.blocks[:1] for step in each.steps]


def test_a_deadline_is_for_one_step_and_late_orders_count_until_it_is_resolved(battle, clock):
    game = battle()
    game.deadline("now")
    declare(game)
    assert "missed" not in latest(game, "Mercs")
    assert not game.status().deadline


def test_a_side_is_not_late_while_its_report_is_held(battle, clock):
    game = battle(hold_reports=True)
    game.deadline("now")
    with pytest.raises(Refusal, match="still in draft"):
        game.resolve()


def test_with_no_referee_a_deadline_needs_consent_and_one_side_can_then_go_on(battle, clock):
    game = battle(referee=False)
    game.orders({"units": ["Konrad, ecm 2"]}, side="SDR")
    assert not game.deadline("1 day", sides="SDR").status.deadline
    game.agree("Mercs")
    clock(26)
    assert "Mercs missed the deadline. " in said(game.resolve(sides="SDR"))
    assert game.status().time == "Turn 1, action"
    assert game.rewind(sides="all").status.awaited == ("Mercs",)


def test_a_side_is_not_late_for_orders_that_were_taken_from_it_or_a_report_that_came_too_late(battle, clock):
    rewound, held = battle(), battle(hold_reports=True)
    for game in (rewound, held):
        game.deadline("1 day")
    rewound.orders({}, side="SDR")
    clock(30)
    rewound.rewind(1)
    held.release()
    for game in (rewound, held):
        with pytest.raises(Refusal, match="SDR has had no fair chance"):
            game.resolve()
        game.deadline("now")
        assert "SDR missed the deadline" in said(game.resolve())
