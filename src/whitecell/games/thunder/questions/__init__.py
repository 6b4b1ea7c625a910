"""The questions that can be asked with nothing set up."""

from whitecell.engine.game import Question
from whitecell.games.thunder.questions import chances, missions, seeing, timing

QUESTIONS = (
    Question("mission", missions.Mission, missions.mission),
    Question("cover", seeing.Cover, seeing.cover),
    Question("time", timing.Tasks, timing.time),
    Question("resolution", seeing.Picture, seeing.resolution),
    Question("accuracy", chances.Report, chances.accuracy),
    Question("uav", missions.Flight, missions.uav),
    Question("failures", chances.Fleet, chances.failures),
    Question("launch", chances.Launch, chances.launch),
)
