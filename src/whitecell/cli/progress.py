"""Where a game stands, what a command has just done, and which command comes next."""

from collections.abc import Iterator

from whitecell.names import listed
from whitecell.render.log import lines_text
from whitecell.render.text import block_text, bullets, joined, wrapped
from whitecell.umpire.house_rules import spelt
from whitecell.umpire.outcome import Outcome
from whitecell.umpire.status import Post, Status


def status_text(status: Status) -> str:
    requests = [
        f"{each.side} ({each.id}): "
        + (f"sent. {each.orders}" if each.answered else f"{'awaited' if each.needed else 'open'}. {each.text}")
        for each in status.requests
        if each.side not in status.automatic or each.orders or not each.answered
    ]
    run_by = "" if status.referee else f", alone as {status.solo}" if status.solo else ", no referee"
    return joined(
        f"{status.title} ({status.game}{run_by})\n{status.time}",
        f"Whitecell plays {listed(status.automatic)}." if status.automatic else "",
        *map(block_text, status.board),
        f"Orders\n{bullets(requests)}" if requests else "",
        f"Messages not yet answered\n{bullets(status.messages)}" if status.messages else "",
        f"Waiting to be carried out\n{bullets(status.waiting)}" if status.waiting else "",
        f"Mail\n{bullets(map(post_text, status.post))}" if status.post else "",
        what_next(status),
    )


def post_text(post: Post) -> str:
    to = f" ({listed(post.to)})" if post.to else ""
    state = f"{post.unsent} still to go out" if post.unsent else f"all gone out, up to report {post.sent}"
    return f"{post.side}{to}: {state}."


def outcome_text(outcome: Outcome, *, board: bool = True, ahead: bool = True) -> str:
    """`board` shows the turn summary, and `ahead` what to do next."""
    status = outcome.status
    shown = [f"{status.time}", *map(block_text, status.board)] if board else []
    issued = f"Reports released: {listed(f'{side} {number}' for side, number in outcome.reports)}."
    again = "The same dice will come up again. If players have seen them, use `rewind --fresh-dice`."
    closing = [issued if outcome.reports else "", again if outcome.same_dice else ""]
    ending = "\n".join([*map(wrapped, filter(None, closing)), what_next(status)])
    return joined(lines_text(outcome.lines), *shown, ending if ahead else "")


def what_next(status: Status) -> str:
    return "\n".join(map(wrapped, _next(status)))


def _next(status: Status) -> Iterator[str]:
    if status.ended:
        yield "The game has ended."
        return
    if status.drafts:
        yield f"In draft: reports for {listed(status.drafts)}. Read them with `report --draft`, then `release`."
    if proposal := status.proposal:
        yield f"Proposal {proposal.number} awaits {listed(proposal.awaited)} (`agree --side`): {proposal.text}"
    if status.deadline:
        yield f"The deadline {'passed on' if status.overdue else 'is'} {status.deadline}."
    yield from _to_do(status)


def _to_do(status: Status) -> Iterator[str]:
    if wanted := status.wanted:
        yield f"Waiting for {wanted.text}. Type it with `resolve --dice`."
    elif any(each.needed and not each.answered for each in status.requests):
        late = " If none come, `resolve` uses standing orders." if status.overdue else ""
        yield f"Next: `orders` from {listed(status.awaited)}.{late}"
    elif status.requests and status.referee and any(each.needed for each in status.requests):
        yield "Next: the orders are in, so `resolve`."
    else:
        yield f"Next: {status.next}"
        if status.awaited:
            yield f"To go on, `resolve --side` is needed from {listed(status.awaited)}."
        if status.agreed:
            yield f"The step that has been asked for is {spelt(status.agreed)}. Give the same flags to agree to it."
