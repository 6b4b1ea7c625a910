"""An evening of Global Thunder, at the umpire's desk and on a team's phone."""

from playwright.sync_api import expect

from scripts.pictures.studio import Studio
from tests.mail.programs import form_in, sent_to
from tests.web.browsing import press
from tests.web.test_thunder_table import drawn, go_to, tab


def take(studio: Studio) -> None:
    game, seat = studio.game("thunder/tanker-war", seed=3)
    page = seat()
    drawn(page)
    studio.shoot(page)
    requests = "\n  - request Bandar Abbas, ships, radius 20\n  - request the north anchorage, ships"
    form = form_in(sent_to(game, "Blue")).replace("events:", f"events:{requests}")
    tab(page, "Inbox")
    page.get_by_label("Paste one").fill(form)
    press(page, "Take")
    page.locator(".reply").evaluate("(reply) => reply.scrollIntoView()")
    studio.shoot(page)
    game.event("request", {"target": "Gulf of Oman", "objectives": ["ships"]}, side="Red")
    page = seat()
    tab(page, "Advance")
    studio.shoot(page)
    studio.save("thunder-desk")

    while not any(each.findings for each in game.view().truth.missions.values() if each.side == "Blue"):
        game.resolve()
    page = seat()
    tab(page, "Drafts")
    studio.shoot(page)
    game.resolve({"days": 3})
    page = seat()
    tab(page, "Send")
    expect(page.locator("#mail-1 img").first).to_have_js_property("naturalWidth", 800)
    studio.shoot(page)
    studio.save("thunder-sending")

    page = seat("Blue")
    page.locator("details[name=report]").first.evaluate("(report) => report.scrollIntoView()")
    studio.shoot(page)
    tab(page, "Map")
    drawn(page)
    go_to(page, "Bushehr")
    studio.shoot(page)
    press(page, "Request a mission")
    page = seat("Blue")
    tab(page, "Missions")
    studio.shoot(page)
    studio.save("thunder-team")
