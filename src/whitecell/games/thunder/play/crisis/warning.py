"""A team gives its warning, and is judged."""

import re

from pydantic import Field

from whitecell.engine.dice import Dice
from whitecell.engine.play import Checked
from whitecell.engine.working import Basis, Step, total
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.crisis.dealing import deal
from whitecell.games.thunder.play.crisis.records import Brief, Deal, Verdict
from whitecell.games.thunder.play.crisis.wording import verdict_of
from whitecell.games.thunder.play.events import Event
from whitecell.games.thunder.play.state import State
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.warning_score import Call, alarm_lines, plan_words, warning_lines
from whitecell.names import find, listed
from whitecell.refusal import Refusal


class Warn(Event):
    """In a crisis, a team says what the other side will do, where and when. It is final."""

    button = "Give the warning"
    what: str = Field(max_length=130, description='one of the plans in the briefing, such as "landing at PLACE"')
    where: str = Field("", max_length=60, description="the place, unless you gave it with the plan")
    day: int = Field(ge=1, le=1000, description="the day of the crisis on which it will happen")

    def named(self, view: View) -> Checked:
        if not view.crisis:
            raise Refusal(
                "There is no crisis for you to warn of", "Only a scenario with a crisis takes a warning.", rule="GT32"
            )
        if view.crisis.verdict:
            raise Refusal("The crisis is over", "The verdict is in the team's reports.", rule="GT32")
        brief = view.crisis.brief
        what, where = self._plan(brief)
        first = max(brief.earliest, brief.day_at(view.now) + 1)
        if not first <= self.day <= brief.latest:
            advice = f"Give a day from {first} to {brief.latest}."
            raise Refusal(f"The blow cannot fall on day {self.day}", advice, rule="GT32", at=("day",))
        return Checked(changed(self, what=what, where=where), f"warning of {self._words(what, where, brief)}.")

    def _plan(self, brief: Brief) -> tuple[str, str]:
        plans = {plan_words(*each): each for each in brief.choices}
        said = plan_words(re.sub(r"(?i)^an? ", "", self.what), self.where)
        if not self.where and (places := [where for what, where in brief.choices if what.lower() == said.lower()]):
            if len(places) > 1:
                raise Refusal("This warning does not say where", f"Give {listed(places, 'or')}.", at=("where",))
            said = plan_words(said, places[0])
        return plans[find(said, plans, "one of the plans", rule="GT32", at=("what",))]

    def _words(self, what: str, where: str, brief: Brief) -> str:
        return f"{plan_words(what, where)} on {brief.day_text(self.day)}"

    def warning(self, view: View, rules: Rules) -> str:
        assert view.crisis
        return f"Your warning is final, and ends the crisis: {self._words(self.what, self.where, view.crisis.brief)}."

    def carry_out(self, campaign: Campaign, dice: Dice) -> None:
        assert campaign.state.crisis
        if not campaign.state.crisis.deal:
            deal(campaign, dice)
        judge(campaign, Call(what=self.what, where=self.where, day=self.day))


def judge(campaign: Campaign, warning: Call | None) -> None:
    state, rules, crisis = campaign.state, campaign.rules, campaign.state.crisis
    assert crisis
    assert crisis.deal
    brief, truth, to_win = crisis.known.brief, crisis.deal.truth, rules.tables.warning.to_win
    team = state.teams[brief.side]
    justified = [n for n in team.urgent if n in team.danger or _found_danger(state, f"{team.name} {n}", crisis.deal)]
    campaign.keep(team, danger=tuple(justified))
    lines = (
        *warning_lines(warning, brief.day_at(state.now), truth, rules),
        *alarm_lines(team.urgent, justified, rules),
    )
    won = total(lines) >= to_win
    result = "You win" if won else "You lose" if warning else "Too late"
    headline = f"{result}, with {total(lines)} points. It takes {to_win} to win."
    story = (f"Their plan: {truth.words}, on {brief.day_text(truth.day)}.", *crisis.deal.story)
    verdict = Verdict(headline=headline, won=won, lines=lines, truth=truth, story=story)
    campaign.set(crisis=changed(crisis, known=changed(crisis.known, verdict=verdict)))
    campaign.tell(brief.side, Step("GT32", Basis.HOUSE, f"The crisis is over. {headline}"), verdict_of(verdict))


def _found_danger(state: State, mission_id: str, dealt: Deal) -> bool:
    """A mission that is still in analysis is judged by its draft. One that was cancelled found nothing."""
    mission = state.missions.get(mission_id) or state.delivered.get(mission_id)
    rows = mission.findings.rows if mission and mission.findings else ()
    return any(row.entry and row.name in dealt.danger for row in rows)
