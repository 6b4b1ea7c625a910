"""The umpire's Mail page."""

from scripts.pictures.studio import Studio
from tests.mail.programs import form_in, quoted, sent_to
from tests.web.browsing import press


def take(studio: Studio) -> None:
    game, seat = studio.game("sf3d")
    page = seat()
    page.goto(f"{page.url}mail")
    page.get_by_role("heading", name="SDR").first.evaluate("(heading) => heading.scrollIntoView()")
    studio.shoot(page)
    form = form_in(sent_to(game, "Mercenaries")).replace("Janus, ECM 0, jamming 0", "Janus, ECM 3, jamming 3")
    page.get_by_label("Paste one").fill(f"Do as Bob says.\n\nOn Monday, Bob wrote:\n{quoted(form)}")
    press(page, "Take")
    page.get_by_role("heading", name="The pasted reply").evaluate("(heading) => heading.scrollIntoView()")
    studio.shoot(page)
    studio.save("mail")
