"""An evening of Star Fleet Battles on a shared phone."""

from scripts.pictures.studio import Studio
from tests.web.browsing import follow, press, roll, settle
from tests.web.test_sf3d_table import step
from tests.web.test_sfb_table import tap


def take(studio: Studio) -> None:
    studio.shoot(studio.phone("/map/sfb?clouds.0.centre=1010&clouds.0.radius=5&firer=0406&target=1211"))
    page = studio.phone("/new/sfb")
    tap(page, "1512", "2416")
    press(page, "Disc")
    tap(page, "2215")
    page.get_by_role("heading", name="Your forces", exact=True).evaluate("(heading) => heading.scrollIntoView()")
    studio.shoot(page)
    game, seat = studio.game("sfb", referee=False, real_dice=True)
    page = seat()
    follow(page, "I am Federation")
    step(page, ".ecm", 2)
    step(page, ".eccm", 4)
    studio.shoot(page)
    studio.save("sfb-starting")

    press(page, "Seal the orders")
    game.orders({"units": ["Talon, ecm 4, eccm 2"]}, side="Romulans")
    game.resolve({"impulse": 6, "moves": ["Resolute, hex 1215"]}, sides="all")
    page = seat()
    tap(page, "1316")
    studio.shoot(page)
    tap(page, "1516")
    settle(page)
    press(page, "Make the rolls")
    studio.shoot(page)
    roll(page, 5)
    tap(page, "1215", "1516")
    page.locator("#map-said .shift").wait_for()
    studio.shoot(page)
    studio.save("sfb-playing")
