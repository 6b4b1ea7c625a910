"""The umpire's Mail page, in a real Chromium."""

import re

from playwright.sync_api import expect

from tests.mail.programs import form_in, quoted, sent_to
from tests.web.browsing import accessible, press
from tests.web.visitors import seat_everyone
from whitecell import SavedGame
from whitecell.umpire.samples import sample_path
from whitecell.web.app import create_app


def test_a_doubtful_reply_is_edited_and_taken_in_one_step_and_only_once(table):
    game, seat = table("thunder")
    form = form_in(sent_to(game, "Blue")).replace("events:", "events:\n  - request Kessa")
    mail = f"From: ann@example.org\n\nAs Bob says.\n\nOn Monday, Bob wrote:\n{quoted(form)}"
    page = seat()
    page.goto(f"{page.url}mail")
    page.set_input_files("[name=_files]", {"name": "ann.eml", "mimeType": "message/rfc822", "buffer": mail.encode()})
    press(page, "Take")
    expect(page.get_by_role("heading", name="ann.eml, from ann@example.org (Blue)")).to_be_visible()
    expect(page.get_by_label("What would be taken")).to_have_value("events:\n  - request Kessa")
    accessible(page)
    page.get_by_label("What would be taken").fill("events:\n  - request Kessa, urgent")
    form = page.locator("form[id^=settle]").evaluate("(form) => [form.action, Object.fromEntries(new FormData(form))]")
    press(page, "Take it anyway")
    page.reload()
    expect(page.get_by_label("To send back")).to_have_value(re.compile("urgent request for everything at Kessa"))
    for once in (form[1]["_once"], "from another tab"):
        assert page.request.post(form[0], form=form[1] | {"_once": once}).ok
    assert len(game.view("Blue").dockets) == 1


def test_an_unsettled_reply_is_still_in_the_inbox_after_a_restart(tmp_path):
    game = SavedGame.new(tmp_path / "g.whitecell", sample_path("thunder"), seed=1)
    form = form_in(sent_to(game, "Blue")).replace("events:", "events:\n  - request Kessa")
    umpire = seat_everyone(create_app(tmp_path), game)[None]
    umpire.post(f"{umpire.home}mail/reply", data={"text": f"As Bob says.\n\nOn Monday, Bob wrote:\n{quoted(form)}"})
    assert not game.view("Blue").dockets

    umpire = seat_everyone(create_app(tmp_path), game)[None]
    (key,) = set(re.findall(r'name="reply" value="(\w+)"', umpire.get(f"{umpire.home}mail").text))
    umpire.post(f"{umpire.home}mail/settle", data={"reply": key, "text": "events:\n  - request Kessa"})
    assert len(game.view("Blue").dockets) == 1

    game.path.unlink()
    later = SavedGame.new(game.path, sample_path("thunder"), seed=2)
    umpire = seat_everyone(create_app(tmp_path), later)[None]
    assert key not in umpire.get(f"{umpire.home}mail").text
