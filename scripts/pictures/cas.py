"""An evening of Command at Sea: the orders, and then the strike."""

from scripts.pictures.studio import Studio
from tests.web.browsing import press, roll
from tests.web.test_cas_table import tick, unfold


def take(studio: Studio) -> None:
    seat = studio.game("cas/carriers")[1]
    japan, us, referee = seat("Japan"), seat("US"), seat()
    unfold(japan, "The whole strike")
    tick(japan, "Lexington", "Yorktown", "each section")
    studio.shoot(japan)
    press(japan, "Seal the briefing")
    for escort in ("Astoria", "Portland"):
        unfold(us, escort)
        tick(us, "Lexington", "Yorktown")
    studio.shoot(us)
    press(us, "Seal the plot")
    studio.save("cas-orders")

    referee.reload()
    press(referee, "Place the planes")
    studio.shoot(referee)
    tick(referee, "My book")
    press(referee, "Attack")
    studio.shoot(referee)
    while referee.locator("#tray .keys").is_visible():
        roll(referee, 1)
    unfold(referee.locator("#damaged"), "Lexington")
    studio.shoot(referee)
    studio.save("cas-strike")
