"""Is Three weeks' warning a puzzle? This gives away how to win it, so play it first.

Usage: python benchmarks/solo_campaign.py [PLAYS]

Every player decides from Merrow's view and the briefing alone. All but the guesser reason alike from what they have
been told, and differ in where they look. Play number N has the same deal and the same weather for each.
"""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from matches import Match, gain_over, mean_of, shown

from whitecell.games.thunder.play.clock import Advance
from whitecell.games.thunder.play.crisis.limits import free_satellites
from whitecell.games.thunder.play.crisis.warning import Warn
from whitecell.games.thunder.play.crisis.wording import score_of
from whitecell.games.thunder.play.events import Event
from whitecell.games.thunder.play.manoeuvres import Manoeuvre
from whitecell.games.thunder.play.requests import Request
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.contacts import reading_of
from whitecell.games.thunder.rules.globe import miles
from whitecell.games.thunder.rules.sky import Weather
from whitecell.study.estimates import estimated_chance
from whitecell.study.one_play import OnePlay
from whitecell.umpire.samples import sample_path

SIDE, TO_WIN = "Merrow", 80
# All of these are in the briefing.
BASE, CAMP, FIELD, SOUND = "Kethmouth", "Camp Ulvar", "Sorrel Field", "The Sound"
BEACHES = {"Orlo": "Gannet Isle", "Belisk": "Long Sands", "Zarn": "Skerry Isle"}
SQUADRONS, BOMBERS, LAST_LANDS, SHIPS_MOVE, EARLIEST, LATEST = 6, 12, 3, 7, 15, 21
NEEDS = {
    "landing": {"army out", "radio silence", "hospital ship"},
    "blockade": {"submarines", "mines"},
    "exercise": {"army out", "army in sight"},
}


class Look(NamedTuple):
    """A picture is `whole` if cloud hid none of it."""

    place: str
    day: int
    camera: bool
    whole: bool
    texts: list[str]
    squadrons: int

    def has(self, words: str) -> bool:
        return any(words in text for text in self.texts)


class Analyst:
    """What the reports so far suggest. It knows nothing of the script."""

    def __init__(self, view: View) -> None:
        brief = view.crisis.brief
        self.view, self.today, self.looks, self.heard = view, brief.day_at(view.now), [], []
        self.cloudy = any(
            brief.day_at(each.minute) == self.today and each.weather not in (Weather.CLEAR, Weather.HAZY)
            for each in view.crisis.outlook
        )
        for told in sorted(view.reports(SIDE, 100), key=lambda each: each.searched.minute):
            day, how = brief.day_at(told.searched.minute), told.conditions[0]
            if told.place == SOUND:
                vans = [each.point for each in told.entries if each.kind == "vehicle"]
                near = {name for name in (CAMP, *BEACHES) if any(miles(view.places[name].point, at) < 9 for at in vans)}
                self.heard.append((day, near))
            elif "overcast" not in how:
                real = [each for each in told.entries if each.kind == "aircraft" and "dumm" not in each.text]
                squadrons = round(sum(reading_of(each).number for each in real) / BOMBERS)
                texts = [each.text for each in told.entries]
                self.looks.append(Look(told.place, day, "Camera" in how, "cloudy" not in how, texts, squadrons))
        self.day, self.dated = self._date()
        self.recent = self.day - SHIPS_MOVE - 2  # from then on, what is not seen means something

    def at(self, place: str, since: int = 0) -> list[Look]:
        return [each for each in self.looks if each.place == place and each.day >= since]

    def _date(self) -> tuple[int, bool]:
        counts = [each for each in self.at(FIELD) if each.squadrons and each.whole]
        if counts:
            best = min(counts, key=lambda each: (each.squadrons >= SQUADRONS, not each.camera, each.day))
            day = best.day + SQUADRONS - best.squadrons + LAST_LANDS
        else:
            ships = [each.day for each in self.looks if each.place in BEACHES and each.has("landing ship")]
            day = ships[0] + SHIPS_MOVE if ships else max(self.today + 4, (EARLIEST + LATEST) // 2)
        return min(max(day, EARLIEST, self.today + 1), LATEST), bool(counts)

    def ports(self) -> dict[str, float]:
        """How likely each is to hold the real landing ships."""
        weights = dict.fromkeys(BEACHES, 0.0)
        for port in BEACHES:
            looks = self.at(port)
            if any(each.has("dummies") for each in looks):
                weights[port] -= 10
            elif any(each.has("landing ship") and each.camera for each in looks):
                weights[port] += 10
            elif any(each.has("landing ship") for each in looks):
                weights[port] += 1 + 2 * any(each.has("hospital") for each in looks)
            elif any(each.whole for each in self.at(port, self.day - SHIPS_MOVE + 1)):
                weights[port] -= 5
            weights[port] += 10 * any(each.has("60 x") for each in looks)
            # A landing keeps radio silence, and only for a landing does the port matter.
            weights[port] -= 6 * any(places - {CAMP} == {port} for _, places in self.heard)
        return weights

    def _signs_at_base(self) -> dict[str, bool]:
        found = {}
        for look in (each for each in self.at(BASE) if each.whole):
            for sign, there in (("submarines", "submarine"), ("hospital ship", "hospital")):
                if not look.has(there) or not look.has("landing ship"):
                    found[sign] = not look.has(there)
            if look.camera and not look.has("landing ship"):
                found["mines"] = look.has("mines")
        if any(each.has("mines") for each in self.looks):
            found["mines"] = True
        return found

    def signs(self) -> dict[str, bool]:
        found, port = self._signs_at_base(), max(BEACHES, key=self.ports().get)
        for look in self.at(CAMP, self.recent - 1):
            if look.whole:
                found["army out"] = not look.has("60 x")
        for look in (each for each in self.at(port) if each.has("landing ship") and self.ports()[port] > 1):
            found.setdefault("hospital ship", look.has("hospital"))
            if look.has("60 x"):
                found["army out"] = True
            if look.whole and not self._surprised(look):
                found["army in sight"] = look.has("60 x")
        for day, places in self.heard:
            if day >= self.recent:
                found["radio silence"] = CAMP not in places and len(places) < 2
                if not found["radio silence"]:
                    found.setdefault("army out", CAMP not in places)
        return found

    def _surprised(self, look: Look) -> bool:
        satellite = next(each for each in self.view.satellites if each.name == ("Camera" if look.camera else "Radar"))
        return bool(satellite.stale_until) and look.day >= self.view.crisis.brief.day_at(satellite.stale_until) - 7

    def misfits(self) -> list[tuple[int, str]]:
        """For each plan, the signs that are against it, with the likeliest first."""
        signs = self.signs()
        counts = [(sum(seen != (sign in needs) for sign, seen in signs.items()), what) for what, needs in NEEDS.items()]
        return sorted(counts, key=lambda each: each[0])

    def warning(self) -> Warn:
        what = self.misfits()[0][1]
        where = BEACHES[max(BEACHES, key=self.ports().get)] if what == "landing" else ""
        return Warn(what=what, where=where, day=self.day)

    def must_warn(self) -> bool:
        """When it is sure, or when another turn might be too late."""
        (best, what), (second, _), _ = self.misfits()
        first, other, _ = sorted(self.ports().values(), reverse=True)
        sure = self.dated and second >= max(best + 2, 2) and (what != "landing" or first - other >= 5)
        return sure or self.day - self.today <= 2 or (self.today >= EARLIEST and not self.dated)


def send(view: View, places: dict[str, str], *, listening: bool = True) -> Iterator[Event]:
    free = [each.name for each in free_satellites(view) if each.working(view.now)]
    for name, place in (places | ({"Listener": SOUND} if listening else {})).items():
        if name in free and name == "Listener":  # which keeps listening, as it does when it is sent from the Desk
            yield Request(target=place, using=(name,), bands=("radio",), every="2 days")
        elif name in free:
            yield Request(target=place, using=(name,))


def shift_radar(analyst: Analyst) -> Iterator[Event]:
    radar = next(each for each in analyst.view.satellites if each.name == "Radar")
    if radar.fuel >= 10 and radar.working(analyst.view.now):
        yield Manoeuvre(satellite="Radar", slow=True)


def stares(port: str, analyst: Analyst, random: Random) -> Iterator[Event]:
    if any(each.has("landing ship") for each in analyst.at(port)):
        yield from shift_radar(analyst)
    yield from send(analyst.view, {"Camera": port, "Radar": port}, listening=False)


def looks_at_random(analyst: Analyst, random: Random) -> Iterator[Event]:
    camera, radar = random.sample([BASE, CAMP, FIELD, *BEACHES], 2)
    yield from send(analyst.view, {"Camera": camera, "Radar": radar})


def follows_the_signs(analyst: Analyst, random: Random) -> Iterator[Event]:
    """It watches the air base until it has the day, and then asks whatever is still in doubt."""
    jammed = any(not each.camera and not each.texts for each in analyst.at(FIELD))
    if not analyst.dated:
        other = BASE if analyst.today % 4 == 1 or analyst.today >= 9 else CAMP
        yield from send(
            analyst.view, {"Camera": FIELD, "Radar": other} if jammed else {"Radar": FIELD, "Camera": other}
        )
        return
    weights = analyst.ports()
    ports = sorted(BEACHES, key=lambda port: (-weights[port], len(analyst.at(port, analyst.recent))))
    wanted = ports[:2] if weights[ports[0]] < 10 else [BASE, CAMP]
    if not analyst.at(BASE, analyst.recent):
        wanted = [wanted[0], BASE] if wanted[0] != BASE else wanted
    if analyst.cloudy:
        yield from shift_radar(analyst)
        wanted.reverse()
    yield from send(analyst.view, {"Camera": wanted[0], "Radar": wanted[1]})


Tasker = Callable[[Analyst, Random], Iterator[Event]]


def play(match: Match, tasker: Tasker | None, turns: list[int], played: OnePlay, random: Random) -> float:
    game, turn = match.game.play(), 1
    while not game.has_finished(played.state):
        analyst = Analyst(game.view(played.state, SIDE, match.setup))
        if not tasker:
            what, where = random.choice(analyst.view.crisis.brief.choices)
            played.event(Warn(what=what, where=where, day=random.randint(EARLIEST + 1, LATEST - 1)), SIDE)
        elif analyst.must_warn():
            played.event(analyst.warning(), SIDE)
        else:
            for event in tasker(analyst, random):
                played.event(event, SIDE)
            played.step(Advance())
            turn += 1
    turns.append(turn)
    return score_of(played.state.crisis.known.verdict)


def studied(tasker: Tasker | None, plays: range) -> tuple[list[float], list[int]]:
    turns: list[int] = []
    match = Match(sample_path("thunder/warning"), lambda played, random: play(match, tasker, turns, played, random))
    return match.scores({}, plays), turns


def main() -> None:
    plays = range(1000, 1000 + (int(sys.argv[1]) if sys.argv[1:] else 300))
    players = {
        "Guesses on the first day": None,
        "Stares at one port": partial(stares, "Belisk"),
        "Looks at random": looks_at_random,
        "Follows the signs": follows_the_signs,
    }
    results = {name: studied(tasker, plays) for name, tasker in players.items()}
    best = results["Follows the signs"][0]
    print(f"{len(plays)} deals for each player, with 95% intervals\n")
    print("| Player | Share won | Score | Behind the last by | Turns |\n|---|---|---|---|---|")
    for name, (scores, turns) in results.items():
        won = estimated_chance(sum(score >= TO_WIN for score in scores), len(scores))
        behind = "" if scores is best else shown(gain_over(best, scores))
        length = f"{fmean(turns):.1f} ({min(turns)} to {max(turns)})"
        print(f"| {name} | {shown(won)} | {shown(mean_of(scores))} | {behind} | {length} |")
    print(f"\n{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
