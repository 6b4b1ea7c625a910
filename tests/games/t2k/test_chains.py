"""`engage` and `listen`, against sums done by hand."""

from collections import Counter
from fractions import Fraction as F

import pytest

from whitecell import Refusal, ask

MISSILE = {"seeker": "radar", "turns": 3, "asset": 10, "difficulty": "difficult", "crew_asset": 5}


def chances(question, fields, **more):
    answer = ask("t2k", question, fields, **more)
    assert answer.method == "exact"
    return {name: odds.get(True, 0) for name, odds in answer.odds.items()}


def test_st6_stealth_5_tries_once_and_stealth_6_at_the_lock_and_in_each_turn():
    five, six = (chances("engage", MISSILE | {"stealth": stealth}) for stealth in (5, 6))
    assert (five["detected"], five["held"], five["hit"]) == (F(5, 20), F(5, 20) * F(18, 20), F(5 * 18 * 15, 20**3))
    assert (six["held"], six["hit"]) == (F(2, 20) * F(1, 2) ** 4, F(2, 20) * F(1, 2) ** 4 * F(2, 20))


def test_st12_st15_ecm_and_eccm_count_only_once_they_are_up():
    got = chances("engage", MISSILE | {"ecm": 3, "eccm": 1})
    up, countered, kept = F(1, 4), F(1, 2), F(3, 4) ** 3
    ways = [(1 - up, 10, 1, 19), (up * countered, 8, kept, 19), (up * (1 - countered), 6, kept, 17)]
    assert (got["jamming"], got["countering"]) == (up, up * countered)
    assert got["hit"] == sum(way * F(detect, 20) * held * F(guide, 20) for way, detect, held, guide in ways)
    assert chances("engage", MISSILE | {"ecm": 3, "ecm_up": True})["hit"] == F(6, 20) * kept * F(17, 20)


def test_st19_flares_meet_the_missile_and_nothing_breaks_a_heat_lock():
    got = chances(
        "engage", MISSILE | {"seeker": "heat", "target": "F-35", "aspect": "rear", "flares": True, "lock": "difficult"}
    )
    assert (got["detected"], got["locked"], got["held"]) == (F(11, 20), F(11, 20) ** 2, F(11, 20) ** 2)
    assert got["hit"] == F(11, 20) ** 2 * F(10, 20)


def test_an_engagement_is_played_roll_by_roll():
    answer = ask("t2k", "engage", MISSILE | {"stealth": 6, "ecm": 1}, dice=[5, 1, 11, 11, 6, 11, 5])
    assert [roll.label for roll in answer.rolls] == [
        "Jamming",
        "Detection",
        "At the lock, break by stealth",
        *(f"Turn {turn}, break by {means}" for turn in (1, 2) for means in ("stealth", "ECM")),
    ]
    assert answer.headline.startswith("the lock is broken in turn 2")


def test_an_engagement_shows_every_aspect_and_names_a_missing_asset():
    every = ask("t2k", "engage", MISSILE | {"stealth": 7}).result["aspects"]
    assert (every["front"]["detected"], every["top"]["detected"]) == ("1/10", "1/4")
    answer = ask("t2k", "engage", {"seeker": "radar", "turns": 1, "stealth": 6, "asset": 9})
    assert answer.headline.endswith("give crew_asset")
    assert answer.result["rolls"]["guide"] == {"difficulty": "impossible", "points": 0, "needs": 2}


def minute_by_minute(minutes, find, keep, code, every, at_most, hold=10, retry=1):
    """The whole post as one chain, with no regrouping."""

    def rolled(wait, held, chance):
        return [((wait - 1, held), 1)] if wait else [((hold - 1, True), chance), ((retry - 1, False), 1 - chance)]

    contacts, efforts, firsts = Counter({(0, False, False, False): 1}), Counter(), {}
    for minute in range(minutes):
        before, contacts = contacts, Counter()
        for (wait, held, found, lost), share in before.items():
            for (then, now), chance in rolled(wait, held, find):
                contacts[then, now, found or now, lost or (found and not now)] += share * chance
                if now and not found:
                    firsts[minute] = share * chance
        efforts[0, False] += firsts.get(minute, 0)
        before, efforts = efforts, Counter()
        for (wait, held), share in before.items():
            for state, chance in rolled(wait, held, keep):
                efforts[state] += share * chance
    falls = {at: 1 if minutes - at >= at_most else 1 - (1 - code) ** ((minutes - at) // every) for at in firsts}
    return {
        "found": sum(firsts.values()),
        "lost": sum(share for state, share in contacts.items() if state[3]),
        "contact": sum(share for state, share in contacts.items() if state[1]),
        "broken": sum(firsts[at] * falls[at] for at in firsts),
        "kept_up": sum(share for state, share in efforts.items() if state[1]),
    }


@pytest.mark.parametrize(("code", "figures"), [("simple_code", (F(13, 20), 10, 120)), ("hopping", (F(7, 20), 20, 999))])
def test_st21_st22_st24_the_odds_by_hour(code, figures):
    got = chances("listen", {"hours": 2, "minutes": 17, "elint": 3, "asset": 1, "code": code, "keep_up": "jamming"})
    for suffix, minutes in (("_hour_1", 60), ("_hour_2", 120), ("", 137)):
        expected = minute_by_minute(minutes, F(5, 20), F(2, 20), *figures)
        assert {name: got[name + suffix] for name in expected} == expected


def test_the_odds_by_hour_follow_house_intervals():
    house = {"tables": {"holding": {"every": 25, "retry": 7}, "jobs": {"simple_code": {"every": 15, "at_most": 50}}}}
    got = chances(
        "listen", {"minutes": 131, "elint": 3, "asset": 1, "code": "simple", "keep_up": "jamming"}, house=house
    )
    expected = minute_by_minute(131, F(5, 20), F(2, 20), F(13, 20), 15, 50, hold=25, retry=7)
    assert {name: got[name] for name in expected} == expected


def test_a_timeline_has_contact_the_code_and_the_jamming():
    # Contact needs 9 and jamming 3. By minute: 0 miss; 1 found, no jam; 2 jam; 11 code holds, lost; 12 found, jam down.
    dice = [10, 9, 4, 3, 9, 10, 1, 4, 1, 10]
    answer = ask(
        "t2k", "listen", {"minutes": 21, "elint": 3, "asset": 2, "code": "encryption", "keep_up": "jamming"}, dice=dice
    )
    assert answer.aids[0].rows[1:] == (
        ("0:01", "Contact is made"),
        ("0:02", "Jamming is up"),
        ("0:11", "Contact is lost"),
        ("0:12", "Contact is made"),
        ("0:12", "Jamming is down"),
        ("0:13", "Jamming is up"),
        ("0:21", "The code is broken"),
    )
    assert answer.headline.startswith(
        "found at 0:01, lost 1 time, code broken at 0:21, jamming up for 18 of 21 minutes"
    )


def test_st26_gps_is_jammed_without_contact_and_rolled_every_ten_minutes():
    fields = {"minutes": 11, "elint": 4, "asset": 9, "keep_up": "jam_gps"}
    assert chances("listen", fields)["kept_up"] == F(3, 4)
    assert ask("t2k", "listen", fields, dice=[1, 16, 1, 15]).result["effort_changes"] == [[10, True]]


def test_two_days_are_exact_and_more_are_refused():
    fields = {"hours": 48, "elint": 3, "asset": 3, "code": "encryption", "keep_up": "jamming"}
    assert ask("t2k", "listen", fields).as_json()["method"] == "exact"
    with pytest.raises(Refusal, match="up to 48 hours"):
        ask("t2k", "listen", fields | {"minutes": 1})
