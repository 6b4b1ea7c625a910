"""What a satellite's look at a target would show, by the adviser's own survey."""

from whitecell.games.thunder.advice.candidates import Survey, Trade
from whitecell.games.thunder.automatic.targets import Target
from whitecell.games.thunder.options import Rules
from whitecell.games.thunder.play.campaign import changed
from whitecell.games.thunder.play.plans import Want
from whitecell.games.thunder.play.state import Mission, Satellite, Zone
from whitecell.games.thunder.play.view import View
from whitecell.games.thunder.rules.catalogue import EVERYTHING, classes_sought
from whitecell.games.thunder.rules.sky import Weather
from whitecell.games.thunder.rules.tracks import reach


class Prospects:
    """It keeps each survey for one choice, since several satellites may be weighed against one target."""

    def __init__(self, view: View, side: str, rules: Rules) -> None:
        self._view, self._side, self._rules = view, side, rules
        self._surveys: dict[tuple[Zone, tuple[str, ...]], Survey] = {}

    def as_it_flies(self, satellite: Satellite, target: Target, bands: tuple[str, ...]) -> Trade | None:
        """Its detail is cut by the share of the target that lies outside the swath, measured across the track."""
        survey = self._survey(target, bands)
        if not (candidate := next(survey.by_satellite(changed(satellite, fuel=0)), None)):
            return None
        trade, radius = survey.trade([candidate]), target.zone.radius
        half, offset = (
            reach(self._rules.tables.satellites[satellite.type], satellite.orbit.level),
            candidate.task.offset,
        )
        covered = (min(half - offset, radius) + min(half + offset, radius)) / (2 * radius)
        return trade._replace(detail=trade.detail * covered) if trade.detail else None

    def after_moving(self, satellite: Satellite, target: Target, bands: tuple[str, ...]) -> Trade | None:
        """The best of the adviser's manoeuvres straight over the target."""
        survey = self._survey(target, bands)
        trades = [survey.trade([each]) for each in survey.by_satellite(satellite) if each.move]
        return max(trades, key=lambda each: (each.detail, -each.hours), default=None)

    def _survey(self, target: Target, bands: tuple[str, ...]) -> Survey:
        if (target.zone, bands) not in self._surveys:
            view, zone, rules = self._view, target.zone, self._rules
            mission = Mission(side=self._side, number=0, title="", target=zone, objectives=(EVERYTHING,), bands=bands)
            want = Want(zone, classes_sought(mission.objectives, rules), bands)
            self._surveys[target.zone, bands] = Survey(view, mission, want, Weather.CLEAR, (), rules)
        return self._surveys[target.zone, bands]
