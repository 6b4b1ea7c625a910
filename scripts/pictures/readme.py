"""The README's picture: a ruling, a turn of SF3D and a Star Fleet Battles map."""

import re

from scripts.pictures.studio import Studio
from tests.web.browsing import follow, press


def take(studio: Studio) -> None:
    studio.shoot(studio.phone("/ask/sf3d/shot?base=8&ecm=1"))
    page = studio.game("sf3d", referee=False)[1]()
    for side in ("SDR", "Mercenaries"):
        follow(page, re.compile(f"^I am {side}$"))
        page.locator("[name$='.ecm'] ~ [data-by='1']").first.click()
        for plus in page.locator("[name$='.jamming'] ~ [data-by='1']").all()[:1]:
            plus.click(click_count=2)
        press(page, re.compile("Seal"))
    page.get_by_role("button", name="End the turn").wait_for()
    studio.shoot(page)
    studio.shoot(studio.game("sfb", referee=False)[1]())
    studio.save("readme")
