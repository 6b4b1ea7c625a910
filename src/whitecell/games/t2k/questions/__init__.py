"""The questions that can be asked with nothing set up."""

from importlib import import_module
from typing import Any, NamedTuple, cast

from whitecell.engine.game import Question


class _OnDemand(NamedTuple):
    """Stands for a `Question`. Building every question's model would add a fifth to the time of an answer."""

    name: str
    module: str
    model_name: str

    @property
    def model(self) -> Any:
        return self._load(self.model_name)

    @property
    def rule(self) -> Any:
        return self._load(self.name.replace("-", "_"))

    def _load(self, name: str) -> Any:
        return getattr(import_module(f"{__name__}.{self.module}"), name)


_QUESTIONS = (
    _OnDemand("detect", "sensing", "Detect"),
    _OnDemand("guide", "sensing", "Guide"),
    _OnDemand("break-lock", "jamming", "BreakLock"),
    _OnDemand("engage", "engaging", "Engage"),
    _OnDemand("observe", "sensing", "Observe"),
    _OnDemand("jam", "jamming", "Jam"),
    _OnDemand("counter-jam", "jamming", "CounterJam"),
    _OnDemand("jam-radio", "jamming", "JamRadio"),
    _OnDemand("elint", "signals", "Intercept"),
    _OnDemand("computer", "signals", "Compute"),
    _OnDemand("listen", "listening", "Listen"),
    _OnDemand("signature", "platforms", "Around"),
    _OnDemand("catalogue", "platforms", "Search"),
)
QUESTIONS = cast("tuple[Question, ...]", _QUESTIONS)
