"""The screens that every game shares."""

from scripts.pictures.studio import Studio
from tests.web.browsing import follow, press, roll


def take(studio: Studio) -> None:
    page = studio.phone()
    studio.shoot(page)
    page.goto("/ask/sf3d/shot?base=8&ecm=1")
    page.get_by_text("Why?").first.click()
    studio.shoot(page)
    page.goto("/ask/sf3d/shock?units=3&jamming=2")
    press(page, "Use my dice")
    roll(page, 2, 5)
    studio.shoot(page)
    studio.save("asking")

    studio.shoot(studio.phone("/new/sf3d"))
    game, seat = studio.game("sf3d")
    game.orders({"units": ["Konrad, ecm 2"]}, side="SDR")
    page = seat()
    studio.shoot(page)
    follow(page.locator("#tab-bar"), "More")
    studio.shoot(page)
    studio.save("umpiring")
