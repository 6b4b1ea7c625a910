"""The questions that can be asked with nothing set up."""

from whitecell.engine.game import Question
from whitecell.games.sf3d.questions import contests, firing, jamming, units

QUESTIONS = (
    Question("contest", contests.Declared, contests.contest),
    Question("shot", firing.Shot, firing.shot),
    Question("move", jamming.Move, jamming.move),
    Question("shock", jamming.Jammed, jamming.shock),
    Question("crash", jamming.Flight, jamming.crash),
    Question("dogfight", contests.Dogfight, contests.dogfight),
    Question("attacks", units.Actions, units.attacks),
    Question("power", units.Ratings, units.power),
    Question("availability", units.Force, units.availability),
)
