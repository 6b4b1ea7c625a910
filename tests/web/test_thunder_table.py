"""Global Thunder's desk, map and team pages, in a real Chromium."""

import re
from email import message_from_bytes, policy

from playwright.sync_api import expect

from tests.mail.programs import form_in, sent_to
from tests.web.browsing import accessible, at_most_taps, faults_of, follow, press, settle
from whitecell import SavedGame

WIDE = {"viewport": {"width": 1280, "height": 800}}
SOUND = {"breakdowns": {"severity": ["out"], "out_days": 0}}
GULF = {
    "game": "thunder",
    "start": "2000-03-06 06:00",
    "tables": SOUND,
    "satellites": [
        {"name": "Lacrosse", "side": side, "over": "26N 56E", "at": at, "elevation": 1}
        for side, at in (("Blue", "08:00"), ("Red", "09:00"), ("Green", "10:00"))
    ],
    "objects": [
        "Kilo, side Red, class large ship, type cruiser, position 26N 56.8E, formation Flotilla, traits hot",
        "Tender, side Red, class small ship, position 25.9N 56.8E, formation Flotilla, notes slow",
        "Strip, side Blue, class airfield, position 25N 55.5E",
    ],
}


def tab(page, name):
    page.locator("#tab-bar").get_by_role("link", name=name).click()


def count(page, name):
    return page.locator("#tab-bar a", has_text=name).locator(".count")


def drawn(page):
    page.locator(".map[data-drawn]").wait_for()
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def go_to(page, place):
    """The middle of the map is then that place."""
    page.get_by_label("Search the map").fill(place)
    press(page, "Find")
    page.locator(".map-card .choices button").first.click()
    settle(page)
    drawn(page)


def at(page, across=0.5, down=0.5):
    box = page.locator(".map").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def tap(page, across=0.5, down=0.5):
    page.mouse.click(*at(page, across, down))
    settle(page)


def objects(game):
    return {row["name"]: row for row in game.look("objects", {}).result["objects"]}


def test_an_evening_with_three_replies_and_six_requests(table):
    game, seat = table(GULF)
    asked = {"Blue": ("26N 56.8E, radius 20", "Xanadu"), "Red": ("25N 55.5E", "Dubai"), "Green": ("Jask", "Muscat")}
    mails = []
    for side, places in asked.items():
        form = form_in(sent_to(game, side)).replace(
            "events:", "events:" + "".join(f"\n  - request {p}" for p in places)
        )
        mails.append(
            {"name": f"{side}.eml", "mimeType": "text/plain", "buffer": f"From: {side}@example.org\n\n{form}".encode()}
        )
    page = seat(**WIDE)
    expect(page.locator("#objects")).to_be_visible()  # since the campaign has not begun
    tab(page, "Inbox")
    page.set_input_files("#take-replies [name=_files]", mails)
    press(page, "Take")
    expect(count(page, "Inbox")).to_have_text("1")
    red = page.locator(".reply", has_text="Red.eml")
    expect(red.get_by_label("The reply")).to_have_value(re.compile("request Dubai"))
    expect(red.get_by_role("status")).to_contain_text("request for everything at Dubai")
    drawn(page)
    press(page, "Tap the map for Xanadu")
    tap(page)
    expect(page.get_by_label("What is left to take")).to_have_value(re.compile(r"request 25\.\d+N 56\.\d+E$"))
    accessible(page)
    press(page, "Take it as edited")
    expect(count(page, "Inbox")).to_have_count(0)
    assert len(game.view().dockets) == 6

    tab(page, "Advance")
    expect(page.locator("#coming")).to_contain_text("Blue 1 will be drafted")
    press(page, "Next pass")
    expect(page.locator(".timeline output")).to_have_text("Blue 1: Lacrosse, 6 Mar 08:00")
    press(page, "Preview")
    expect(page.get_by_text("Blue 1 is drafted")).to_be_visible()
    press(page, "Run the step")
    expect(count(page, "Drafts")).to_have_text("6")

    tab(page, "Drafts")
    draft = page.locator(".draft", has_text="Blue 1")
    if draft.get_attribute("open") is None:
        draft.locator("summary").first.click()
    draft.locator("summary", has_text="cruiser").click()
    draft.get_by_label("What the team reads").first.fill("2 x tanker")
    press(draft, "Reword")
    draft.locator("summary", has_text="small ship").click()
    press(draft, "Strike out")
    expect(draft).to_contain_text("Left out: struck")
    press(draft, "Restore")
    draft.get_by_text("Add an item").click()
    draft.get_by_label("What the team reads").last.fill("A periscope")
    press(draft, "Tap the map")
    tap(page)
    press(draft, "Add it")
    expect(draft.locator(".pair summary")).to_have_text([re.compile(each) for each in ("tanker", "small", "periscope")])
    assert "#review" in page.url
    press(draft, "Accept")
    expect(count(page, "Drafts")).to_have_text("5")

    tab(page, "Advance")
    page.get_by_label("A week").check()
    press(page, "Advance")
    tab(page, "Send")
    expect(count(page, "Send")).to_have_text("3")
    blue = page.locator("#mail-1")
    expect(blue.get_by_label("Text for Blue")).to_have_value(re.compile("2 x tanker"))
    expect(blue.locator("img").first).to_have_js_property("naturalWidth", 800)
    with page.expect_download() as download:
        follow(blue, "Download the mail")
    mail = message_from_bytes(download.value.path().read_bytes(), policy=policy.default)
    assert [each.get_content_type() for each in mail.iter_attachments()].count("image/png") == 2
    press(blue, "It has gone out")
    expect(count(page, "Send")).to_have_text("2")


def test_a_draft_is_accepted_in_one_tap_and_a_held_report_is_edited_in_the_same_place(table):
    game, seat = table(GULF)
    for side in ("Blue", "Green"):
        game.event("request", {"target": "26N 56.8E", "radius": 20}, side=side)
    game.resolve({"hours": 5})
    page = seat()
    tab(page, "Drafts")
    first = page.locator(".draft[open]").get_attribute("id")
    with at_most_taps(page, 1):
        press(page, "Accept")
        expect(page.locator(f"#{first}")).to_contain_text("Accepted")
        expect(page.locator(".draft[open]:not(.accepted)")).to_have_count(1)
    game.resolve({"weeks": 1}, hold=True)
    page.reload()
    held = page.locator(".draft[open]")
    expect(held).to_contain_text("Held")
    held.locator("summary", has_text="cruiser").click()
    press(held, "Strike out")
    assert "cruiser" not in str(game.seat().drafts("Blue"))
    press(held, "Restore")
    assert "cruiser" in str(game.seat().drafts("Blue"))
    press(page, "Release them all")
    assert not game.status().drafts
    assert not faults_of(page)


def test_a_team_plays_its_turn_on_a_phone(table):
    game, seat = table(GULF)
    game.event("request", {"target": "26N 56.8E", "radius": 20}, side="Blue")
    game.resolve({"days": 5})
    game.event("request", {"target": "26N 63E"}, side="Blue")
    page = seat("Blue", has_touch=True)
    press(page, "Authorise it")
    assert game.view("Blue").satellites[0].fuel == 90
    press(page, "Show on the map")
    drawn(page)
    expect(page.locator(".in-view li")).to_have_count(2)
    tap(page)
    expect(page.locator(".map-card")).to_contain_text("Mission 1: new, at 26.000N 56.800E: 1 x Red cruiser")
    press(page, "Close this card")
    with at_most_taps(page, 4):
        page.touchscreen.tap(*at(page, 0.25, 0.3))
        expect(page.locator(".offers")).to_contain_text(re.compile(r"Lacrosse.* passes .* fuel"))
        page.locator(".offers").get_by_role("checkbox").check()
        page.locator(".map-card").get_by_label("ships", exact=True).check()
        press(page, "Request a mission")
    made = game.view("Blue").dockets[-1]
    assert made.title.startswith("ships at ")
    # At 147 pixels to 20 miles, the tap was 14 miles north and 12 west of the middle.
    assert [round(each, 1) for each in made.target.point] == [26.2, 56.6]
    tab(page, "Request")
    page.get_by_label("Target").fill("Xanadu")
    press(page, "Send the request")
    expect(page.locator("#request .fault")).to_contain_text("Xanadu")
    press(page, "Tap the map")
    tap(page)
    press(page, "Send the request")
    tab(page, "Missions")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page.locator("#mission-4"), "Cancel it")
    assert [each.number for each in game.view("Blue").dockets] == [2, 3]
    tab(page, "Map")
    tap(page, 0.2, 0.2)
    accessible(page)
    assert not faults_of(page)


def test_the_umpire_starts_with_no_file_and_builds_the_world_on_the_map(phone, served, folder):
    page = phone(served, **WIDE)
    before = set(folder.glob("thunder-*.whitecell"))
    page.goto("/new/thunder")
    page.select_option("[name='satellites.0.type']", "KH-12")
    page.fill("[name='satellites.0.side']", "Blue")
    page.locator("[name='satellites.0.orbit'][value='1']").check()
    page.fill("[name='satellites.0.elevation']", "2")
    press(page, "Start the game")
    drawn(page)
    (path,) = set(folder.glob("thunder-*.whitecell")) - before
    game, card = SavedGame(path), page.locator(".map-card")
    go_to(page, "10N 179.9E")
    card.get_by_label("Name").fill("<b>Kilo</b>")
    card.get_by_label("Class").select_option("submarine")
    card.get_by_label("Type").fill("diesel")
    press(page, "Put it here")
    assert objects(game)["<b>Kilo</b>"]["position"] == "10.000000N 179.900000E"
    expect(page.locator("#objects h2")).to_contain_text("1 object, for")

    page.get_by_text("In view").click()
    press(page.locator(".in-view"), re.compile("<b>Kilo"))
    page.locator(".handle").hover()
    page.mouse.down()
    page.mouse.move(*at(page, 0.9, 0.5), steps=3)
    page.mouse.up()
    expect(card).to_be_hidden()
    assert re.fullmatch(r"(9\.9|10\.0)\d+N 179\.\d+W", objects(game)["<b>Kilo</b>"]["position"])

    def choose(sheet):
        expect(page.locator(".in-view li")).to_contain_text("W")
        press(page.locator(".in-view"), re.compile("Kilo"))
        card.get_by_text(sheet).click()

    choose("Draw a route")
    tap(page, 0.8, 0.8)
    tap(page, 0.7, 0.3)
    expect(card).to_contain_text("2 legs")
    press(page, "Set it going")
    choose("Change its facts")
    expect(card.get_by_label("Type")).to_have_value("diesel")
    card.get_by_label("Type").fill("")
    card.get_by_label("periscope").check()
    press(page, "Save the changes")
    row = objects(game)["<b>Kilo</b>"]
    assert (row["type"], row["traits"]) == ("", ["periscope"])
    assert "at 15.0 knots" in str(game.look("objects", {}).aids)
    now = page.locator(".in-view li").inner_text()
    page.get_by_label("Hours from now").press("ArrowRight")
    expect(page.locator(".timeline output")).to_have_text("1 Jan 01:00 UTC")
    expect(page.locator(".in-view li")).not_to_have_text(now)


def test_a_swath_is_painted_on_both_sides_of_the_date_line_and_round_the_pole(table):
    """The footprint reaches 1,500 miles, or 21.7 degrees, from 75N 180E, and so holds the pole."""
    _, seat = table({"game": "thunder", "satellites": ["Mercury, side Blue, station 75N 180E"]})
    page = seat("Blue", **WIDE)
    drawn(page)

    def is_tinted(lat, lon):
        def pixel():
            drawn(page)
            return page.locator("canvas").evaluate(
                "(c) => [...c.getContext('2d').getImageData(c.width / 2 + 20, c.height / 2 + 20, 1, 1).data]"
            )

        go_to(page, f"{lat}, {lon}")
        press(page, "Close this card")
        page.get_by_text("Layers").click()
        page.get_by_label("Swaths").check()
        expect(page.locator("[name=satellite]")).to_contain_text("Mercury")
        tinted = pixel()
        page.get_by_label("Swaths").uncheck()
        return tinted != pixel()

    assert [is_tinted(*each) for each in ((57, 178), (57, -178), (86, 0), (80, 0))] == [True, True, True, False]
