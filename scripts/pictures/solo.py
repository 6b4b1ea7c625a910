"""The campaign for one. Its warning is a guess, so that the picture gives away no way to play."""

from scripts.pictures.studio import Studio
from tests.web.browsing import follow, press


def take(studio: Studio) -> None:
    page = studio.game("thunder/warning", solo="Merrow")[1]()
    for _ in range(2):
        press(page, "Send Camera to Kethmouth")
        press(page, "Send Radar to Camp Ulvar")
        press(page, "Next turn")
    studio.shoot(page)
    follow(page.locator("#tab-bar"), "Warn")
    page.get_by_label("Landing at Long Sands").check()
    page.get_by_label("Day 18").check()
    studio.shoot(page)
    press(page, "Give the warning")
    press(page, "Go ahead")
    studio.shoot(page)
    studio.save("solo")
