"""A field of a game's state that is too large to load for every command."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, Protocol, TypeVar, get_args

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

K = TypeVar("K", bound=str)
V = TypeVar("V")
LAST = "\U0010ffff"  # sorts after any character of a key


class Saved(Protocol):
    """The items that a game file holds."""

    def get(self, key: str) -> Any: ...

    def names(self) -> list[str]: ...

    def between(self, first: str, last: str) -> dict[str, Any]: ...


class Collection(Mapping[K, V], Generic[K, V]):
    """A frozen mapping in the order of its keys. An item is read only when asked for, and written only when changed.

    It can be read only during the command that loaded it, so a picture that is drawn later must take its items first.
    """

    def __init__(self, changes: Mapping[K, V | None] | None = None, saved: Saved | None = None) -> None:
        self.changes = dict(changes or {})
        self.saved = saved

    def having(self, changes: Mapping[K, V | None]) -> "Collection[K, V]":
        """With these items put in, or for None taken out."""
        return Collection(self.changes | dict(changes), self.saved)

    def between(self, first: str, last: str) -> dict[str, V]:
        """The items whose keys run from `first` up to, but not including, `last`."""
        items = self.saved.between(first, last) if self.saved else {}
        items |= {key: item for key, item in self.changes.items() if first <= key < last}
        return {key: items[key] for key in sorted(items) if items[key] is not None}

    def whole(self) -> dict[str, V]:
        return self.between("", LAST)

    def __getitem__(self, key: K) -> V:
        item: V | None = self.saved.get(key) if self.saved and key not in self.changes else self.changes.get(key)
        if item is None:
            raise KeyError(key)
        return item

    def __iter__(self) -> Iterator[K]:
        names: list[Any] = self.saved.names() if self.saved else []
        kept = {name for name in names if name not in self.changes}
        return iter(sorted(kept | {key for key, item in self.changes.items() if item is not None}))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        items = core_schema.dict_schema(core_schema.str_schema(), handler.generate_schema(get_args(source)[1]))
        return core_schema.no_info_wrap_validator_function(
            lambda value, validate: value if isinstance(value, cls) else cls(validate(value)),
            items,
            serialization=core_schema.plain_serializer_function_ser_schema(cls.whole, return_schema=items),
        )
