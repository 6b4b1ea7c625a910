"""Markdown that reads the same in a forum and in Discord, which has no tables."""

import re
from collections.abc import Iterable, Iterator

from whitecell.engine.document import Block, Grid, Steps
from whitecell.engine.working import signed
from whitecell.render.reports import correction_in, foot_of
from whitecell.render.text import cited, grid_text, joined
from whitecell.umpire.log.stored import Summary

FENCE = "```"
MOST_A_PIECE = 2000  # Discord's limit for one message
_ROOM = MOST_A_PIECE - len(f"\n{FENCE}\n(9999 of 9999)")
_PARAGRAPH = re.compile(rf"(?s)(?:{FENCE}.*?{FENCE}|(?!\n\n).)+")  # a blank line within fences does not end one
_ADDRESS = r"https?://(?:\([\w%.,-]*\)|(?!@everyone|@here)[^\s<>`\"\\()\[\]])+(?<![.,;:!?'])"
_MARKUP = re.compile(rf"(?P<address>{_ADDRESS})|[@\\`*_~|<>&]|\](?=[(:])|^[ \t]*(?:[-+#=]|\d+[.)])", re.MULTILINE)


def summary_markdown(summary: Summary) -> str:
    heading, foot = f"## {escaped(summary.title)}\n{escaped(summary.time)}", "\n".join(foot_of(summary))
    return joined(correction_in(summary), heading, *map(_block, summary.blocks), foot)


def escaped(text: str) -> str:
    """A user's words cannot become markup or a link's label, or ping a whole server. A web address still works."""
    return _MARKUP.sub(_made_safe, text)


def _made_safe(mark: re.Match[str]) -> str:
    if mark["address"]:
        return f"<{mark[0]}>"  # the brackets keep Markdown out of it
    return "@\u200b" if mark[0] == "@" else f"{mark[0][:-1]}\\{mark[0][-1]}"


def fenced(lines: Iterable[str]) -> str:
    return "\n".join([FENCE, *(re.sub("`(?=`)|@", "\\g<0>\u200b", line) for line in lines), FENCE])


def pieces(markdown: str) -> tuple[str, ...]:
    """Messages within Discord's limit. They part between paragraphs, tables and lists, unless one alone is too long."""
    made = [""]
    for part in (each for paragraph in _PARAGRAPH.findall(markdown) for each in _cut(paragraph)):
        if _length(made[-1]) + _length(part) + 2 > _ROOM and made[-1]:
            made.append("")
        made[-1] = joined(made[-1], part)
    return tuple(f"{each}\n({number} of {len(made)})" if len(made) > 1 else each for number, each in enumerate(made, 1))


def _cut(paragraph: str) -> Iterator[str]:
    """A table that is cut is closed, and opened again."""
    part, fenced_in = "", False
    for line in (each for whole in paragraph.strip("\n").split("\n") for each in _short_lines(whole)):
        closes = fenced_in and line == FENCE
        if _length(part) + _length(line) + len(FENCE) + 2 > _ROOM and not closes:
            yield f"{part}\n{FENCE}" if fenced_in else part
            part = FENCE if fenced_in else ""
        part = f"{part}\n{line}" if part else line
        if line == FENCE:
            fenced_in = not fenced_in
    yield part


def _short_lines(line: str) -> list[str]:
    """A line that is too long for one message is cut, but not within an escape or a web address."""
    most = _ROOM // 2 - len(FENCE) - 2
    if _length(line) < 2 * most:
        return [line]
    return re.findall(rf"(?:\\.|<http\S{{1,500}}>|.){{1,{most // 2}}}", line)


def _length(text: str) -> int:
    """An emoji may count as two."""
    return len(text.encode("utf-16-le")) // 2


def _block(block: Block) -> str:
    if isinstance(block, Grid):
        body = fenced(grid_text(block.rows).splitlines())
    elif isinstance(block, Steps):
        body = _bullets(
            f"{'' if s.value is None else signed(s.value) + s.unit} {cited(s)}".lstrip() for s in block.steps
        )
    else:
        body = _bullets(block.lines) if block.kind == "text" else fenced(block.lines)
    return f"### {escaped(block.heading)}\n{body}" if block.heading else body


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join("- " + escaped(line).replace("\u00a0", " ").replace("\n", "\n  ") for line in lines)
