"""The campaign for one. The pictures stop before the verdict, which would give its tricks away."""

from scripts.pictures.studio import Studio
from tests.web.browsing import follow, press


def take(studio: Studio) -> None:
    page = studio.game("thunder/warning", solo="Merrow")[1]()
    follow(page.locator("#tab-bar"), "Briefing")
    studio.shoot(page)
    follow(page.locator("#tab-bar"), "Desk")
    for _ in range(2):
        press(page, "Send Camera to Kethmouth")
        press(page, "Send Radar to Camp Ulvar")
        press(page, "Next turn")
    studio.shoot(page)
    follow(page.locator("#tab-bar"), "Warn")
    page.get_by_label("Landing at Long Sands").check()
    page.get_by_label("Day 18").check()
    studio.shoot(page)
    studio.save("solo")
