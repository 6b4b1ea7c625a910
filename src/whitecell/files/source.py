"""Input that has been read but not yet understood, and the place that each part of it came from."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from whitecell.names import fold, match
from whitecell.refusal import FieldPath, Refusal

MOST_LEVELS = 50


class Source(NamedTuple):
    data: Any
    places: Mapping[FieldPath, str] = {}

    def place(self, path: FieldPath) -> str:
        """The place of a field, or of the nearest thing around it that has one."""
        return next((self.places[path[:end]] for end in range(len(path), -1, -1) if path[:end] in self.places), "")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give a place to any refusal that names one of these fields."""
        try:
            yield
        except Refusal as refusal:
            if refusal.at and not refusal.place:
                refusal.place = self.place(refusal.at)
            raise

    @property
    def fields(self) -> Mapping[str, Any]:
        if self.data is None:
            return {}
        if not isinstance(self.data, Mapping):
            raise Refusal("This is not a set of named fields", "Write each as `name: value`.", place=self.place(()))
        return self.data

    def part(self, field: str) -> "Source":
        key = match(field, map(str, self.fields))
        if key is None:
            return Source(None)
        return Source(self.fields[key], {path[1:]: place for path, place in self.places.items() if path[:1] == (key,)})

    def named(self, field: str) -> "Source":
        """All of this as one field of something larger."""
        return Source({field: self.data}, {(field, *path): place for path, place in self.places.items()})

    def without(self, *fields: str) -> "Source":
        dropped = {fold(field) for field in fields}
        return Source({key: value for key, value in self.fields.items() if fold(str(key)) not in dropped}, self.places)

    def under(self, other: "Source") -> "Source":
        """These fields, with the other's in place of any that both have."""
        kept = self.without(*other.fields).fields
        places = {path: place for path, place in self.places.items() if not path or path[0] in kept}
        return Source({**kept, **other.fields}, {**other.places, **places})
