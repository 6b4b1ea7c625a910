"""Changing a game's state by a path such as "Scout 1.lost"."""

from collections.abc import Iterator, Mapping
from typing import Any

from whitecell.engine.model import Model
from whitecell.files.fitting import refit
from whitecell.names import fold, listed, quoted, suggest
from whitecell.refusal import Refusal

Keys = tuple[str, ...]


def patched(state: Model, values: Mapping[str, str], *, hints: bool) -> Model:
    """Without `hints`, a refusal names nothing that is in the state."""
    data = state.model_dump(mode="json")
    return refit(state, {_keys_of(path, data, hints): value for path, value in values.items()})


def _keys_of(path: str, data: Mapping[str, Any], hints: bool) -> Keys:
    spellings = [(spelling, keys) for keys in _paths(data) for spelling in _spellings(keys)]
    found = sorted({keys for spelling, keys in spellings if fold(spelling) == fold(path)}, key=len)
    if len(found) == 1 or (found and fold(".".join(found[0])) == fold(path)):
        return found[0]
    if not hints:
        raise Refusal(f"{quoted(path)} is not one thing in this game", "Check its spelling, or write SIDE/NAME.FIELD.")
    if found:
        raise Refusal(f"{quoted(path)} could be {listed(map('.'.join, found), 'or')}", "Write the one that you mean.")
    shortest = {keys: spelling for spelling, keys in spellings}
    raise Refusal(f"{quoted(path)} is not part of the game's state", suggest(path, shortest.values()))


def _paths(data: Mapping[str, Any], above: Keys = ()) -> Iterator[Keys]:
    for key, value in data.items():
        if isinstance(value, Mapping):
            yield from _paths(value, (*above, key))
        else:
            yield (*above, key)


def _spellings(keys: Keys) -> Iterator[str]:
    """Longest first. The collection's name may be left off, and then the "SIDE/" that starts an item's key."""
    yield ".".join(keys)
    if len(keys) > 1:
        yield ".".join(keys[1:])
        yield ".".join([keys[1].split("/", 1)[-1], *keys[2:]])
