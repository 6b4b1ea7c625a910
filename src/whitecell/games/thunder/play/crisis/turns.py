"""The clock in a crisis. It goes by turns, and stops when the blow falls."""

from whitecell.engine.dice import Dice
from whitecell.games.thunder.play.campaign import Campaign, changed
from whitecell.games.thunder.play.clock import Advance, advance
from whitecell.games.thunder.play.crisis.dealing import deal
from whitecell.games.thunder.play.crisis.records import Brief
from whitecell.games.thunder.play.crisis.warning import judge
from whitecell.games.thunder.times import HOUR


def advance_crisis(campaign: Campaign, step: Advance, dice: Dice) -> None:
    """A scenario begins with no dice, so the plan is dealt as the clock first moves."""
    until = step.until(campaign.state.now)
    assert campaign.state.crisis
    if not campaign.state.crisis.deal:
        deal(campaign, dice)
    crisis = campaign.state.crisis
    assert crisis.deal
    brief = crisis.known.brief
    blow = brief.start_of(crisis.deal.truth.day)
    campaign.set(crisis=changed(crisis, known=changed(crisis.known, read=campaign.state.teams[brief.side].reports)))
    if step.exact:
        advance(campaign, step, dice)
    elif until is None:
        _play_turn(campaign, brief, blow, dice)
    else:
        _go_to(campaign, min(until, blow), dice)
    if campaign.state.now >= blow:
        judge(campaign, None)


def _play_turn(campaign: Campaign, brief: Brief, blow: int, dice: Dice) -> None:
    """Where it stops rests only on what the team is told, until the blow."""
    first, reports = brief.day_at(campaign.state.now), campaign.state.teams[brief.side].reports
    urgent = {each.id for each in campaign.state.missions_of(brief.side) if each.holds}
    for day in range(first + 1, brief.day_at(blow) + 1):
        _go_to(campaign, brief.start_of(day), dice)
        state = campaign.state
        awaited = any(not each.waiting for each in state.missions_of(brief.side))
        worth_a_look = state.teams[brief.side].reports > reports or not awaited
        if urgent - state.missions.keys() or (day - first >= brief.turn_days and worth_a_look):
            return


def _go_to(campaign: Campaign, minute: int, dice: Dice) -> None:
    advance(campaign, Advance(hours=max(minute - campaign.state.now, 0) / HOUR), dice)
