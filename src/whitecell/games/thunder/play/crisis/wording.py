"""The briefing, the state of a crisis and the verdict, laid out for reading."""

from collections.abc import Iterator

from whitecell.engine.document import Block, Steps, Text
from whitecell.engine.working import total
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.crisis.records import Brief, Situation, Verdict
from whitecell.games.thunder.rules.warning_score import plan_words
from whitecell.names import counted, listed


def briefing_of(brief: Brief, rules: Rules) -> Iterator[Text]:
    yield from (Text(each.heading, (each.text,)) for each in brief.briefing)
    yield Text("The places", tuple(f"{each.name}: {each.about}" if each.about else each.name for each in brief.places))
    yield Text("Your task", (_task(brief), *_limits(brief)))
    yield Text("How you are judged", tuple(_scoring(rules)))


def _task(brief: Brief) -> str:
    plans = "; ".join(plan_words(*each) for each in brief.choices)
    days = f"between {brief.day_text(brief.earliest)} and {brief.day_text(brief.latest)}"
    return f"The blow will fall {days}. Give one warning before it does, naming the day and one of these: {plans}."


def _limits(brief: Brief) -> Iterator[str]:
    yield f"Each satellite takes one mission at a time. A picture's radius is at most {brief.picture_miles:g} miles."
    yield (
        f"A turn lasts {counted(brief.turn_days, 'day')}. It is longer if no report is in yet, "
        "and shorter if an urgent one is."
    )


def _scoring(rules: Rules) -> Iterator[str]:
    table = rules.tables.warning
    near = [f"{points} if {counted(out, 'day')} out" for out, points in enumerate(table.when) if out]
    yield f"What: {table.what} points. If that is wrong, nothing else scores."
    yield f"Where: {table.where}. When: {listed([f'{table.when[0]} for the very day', *near], 'or')}."
    yield f"Early: {table.early_day} for each day of notice, up to {table.early_most}, if all three have scored."
    yield f"Crying wolf: {table.false_alarm} off for each urgent mission that finds no real danger."
    yield f"You win with {table.to_win}. The crisis and its scoring are not the supplement's."


def situation_of(known: Situation, now: int) -> Text:
    brief = known.brief
    if known.verdict:
        return Text("The crisis", (f"It is over. {known.verdict.headline}",))
    return Text("The crisis", (f"It is {brief.day_text(brief.day_at(now))}. {_task(brief)}",))


def score_of(verdict: Verdict) -> int:
    return total(verdict.lines)


def verdict_of(verdict: Verdict) -> tuple[Block, ...]:
    return Steps("The score", verdict.lines), Text("What they were doing", verdict.story)
