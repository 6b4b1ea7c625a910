"""The questions that can be asked with nothing set up."""

from whitecell.engine.game import Question

QUESTIONS = (
    Question("mission", f"{__name__}.missions:Mission"),
    Question("cover", f"{__name__}.seeing:Cover"),
    Question("time", f"{__name__}.timing:Tasks"),
    Question("resolution", f"{__name__}.seeing:Picture"),
    Question("accuracy", f"{__name__}.chances:Report"),
    Question("uav", f"{__name__}.missions:Flight"),
    Question("failures", f"{__name__}.chances:Fleet"),
    Question("launch", f"{__name__}.chances:Launch"),
    Question("best-tasking", f"{__name__}.advising:Fleet"),
)
