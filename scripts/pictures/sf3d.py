"""An evening of SF3D on a shared phone, with the figures of the supplement's example."""

from scripts.pictures.studio import Studio
from tests.web.browsing import follow, press, roll
from tests.web.test_sf3d_table import row_of, step


def take(studio: Studio) -> None:
    page = studio.phone("/new/sf3d")
    row = page.locator("#forces .row[data-name^=units]").last
    row.get_by_label("Janus").check()
    press(row, "Mercenaries")
    page.get_by_role("heading", name="Your forces", exact=True).evaluate("(heading) => heading.scrollIntoView()")
    studio.shoot(page)
    page = studio.game("sf3d", referee=False, real_dice=True)[1]()
    follow(page, "I am SDR")
    step(row_of(page, "Konrad"), "ecm", 2)
    row_of(page, "Hornisse 1").get_by_label("Ground attack").check()
    studio.shoot(page)
    press(page, "Seal, and pass the phone")
    studio.shoot(page)
    studio.save("sf3d-declaring")

    follow(page, "I am Mercenaries")
    for ability in ("ecm", "jamming"):
        step(row_of(page, "Janus"), ability, 3)
    press(page, "Seal, and pass the phone")
    studio.shoot(page)
    follow(page, "Shot")
    page.get_by_label("Automated").first.check()
    press(page, "8")
    studio.shoot(page)
    follow(page, "Back to the board")
    press(page, "End the turn")
    roll(page, 2, 5)
    studio.shoot(page)
    studio.save("sf3d-playing")
