"""The questions that can be asked with nothing set up."""

from whitecell.engine.game import Question
from whitecell.games.sfb.questions import firing, fleets, locking, permissions

QUESTIONS = (
    Question("fire", firing.Fire, firing.fire),
    Question("lock", locking.LockOn, locking.lock),
    Question("damage", firing.Volley, firing.damage),
    Question("allowed", permissions.Proposed, permissions.allowed),
    Question("pairs", fleets.Fleets, fleets.pairs),
)
