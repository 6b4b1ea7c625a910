"""HTML, in which everything is escaped. The web table's pages share these templates."""

from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from whitecell.engine.working import signed
from whitecell.names import listed
from whitecell.reports.reports import replacing
from whitecell.reports.text import figure_columns


@cache
def environment(*packages: str) -> Environment:
    made = Environment(
        loader=ChoiceLoader([PackageLoader(each) for each in (*packages, "whitecell.reports")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.filters.update(signed=signed, listed=listed, figure_columns=figure_columns, replacing=replacing)
    return made


def document(template: str, /, **context: Any) -> str:
    """A page that needs no other file, and runs no script."""
    return environment().get_template(f"{template}.html").render(context)
