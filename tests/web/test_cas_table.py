"""Command at Sea in a phone's browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import accessible, at_most_taps, faults_of, follow, press, roll, settle
from tests.web.visitors import seat_everyone
from whitecell import SavedGame

CONVOY = {
    "game": "cas",
    "ships": ["Ohio, kind tanker, light aa 1", "Dorset, kind merchant", "Rochester", "Ledbury, area aa 1.6"],
    "flights": ["Stukas, planes 3, dive"],
}
SHIPS = "Name,Kind,Area AA,Light AA\nOhio,tanker,0,1\nDorset,merchant,0,0\nLedbury,destroyer,1.6,0\n"
# Of the 36 rolls, 12 give one loss and 3 give two: 42% for any, and 18 / 36 on average.
BOOK = "2d6\t2-7\t8-10\t11+\n0.1-1.9\t-\t1\t2\n2+\t0\t0\t1\n"


def tick(page, *names):
    for name in names:
        page.get_by_label(name, exact=True).filter(visible=True).first.check()


def unfold(page, words):
    page.locator("summary", has_text=words).filter(visible=True).first.click()


def start_own_game(page, dice="Whitecell rolls"):
    follow(page.locator("#cas"), "Start a game")
    tick(page, dice)
    page.get_by_label("Name of this game").fill("Pedestal")
    page.fill("[name='flights.0.name']", "Stukas")
    page.fill("[name='flights.0.planes']", "2")
    tick(page, "dive")
    page.set_input_files("[name=_files]", {"name": "ships.csv", "mimeType": "text/csv", "buffer": SHIPS.encode()})
    press(page, "Start the game")


def placed(table, **settings):
    game, seat = table(CONVOY, **settings)
    game.orders({"targets": ["Ohio"]}, side="Attacker")
    game.orders({"ships": ["Ledbury, supports Ohio"]}, side="Defender")
    game.resolve()
    return game, seat


def test_from_home_with_kept_forces_the_strike_sheet_takes_seven_taps(phone):
    page = phone("/")
    start_own_game(page)
    page.goto("/")
    with at_most_taps(page, 7):
        follow(page.locator("#cas"), "Start a game")
        press(page, "Use Pedestal")
        press(page, "Start the game")
        tick(page, "Ohio")
        for words in ("Seal the briefing", "Seal the plot", "Place the planes"):
            press(page, words)
    expect(page.locator("#sheet .ship")).to_contain_text(re.compile("Ohio.*2 x Stukas dive.*Light AA 1", re.DOTALL))


@pytest.mark.parametrize("dice", ["Whitecell rolls", "We roll our own"])
def test_a_battle_is_played_from_the_home_page_to_its_end(phone, dice):
    page = phone("/")
    start_own_game(page, dice)
    tick(page, "tanker", "press home")
    press(page, "Seal the briefing")
    unfold(page, "Ledbury")
    tick(page, "Ohio")
    for words in ("Seal the plot", "Place the planes"):
        press(page, words)
    expect(page.locator("#sheet")).to_contain_text("Area AA 0.4")  # a quarter of 1.6
    press(page, "Attack")
    if dice == "We roll our own":
        roll(page, 9, 1)  # Area AA takes one plane, and Light AA none
        expect(page.locator(".asking #tray")).to_contain_text("It hits on 15 or more")  # 17, less 2 for pressing home
        roll(page, 15)
        expect(page.locator("#result")).to_contain_text("Ohio: 1 hit, 1 of 2 planes lost")
        unfold(page.locator("#damaged"), "Ohio")
        press(page, "Sink Ohio")
    expect(page.locator("h1")).to_have_text("Wave 2, plotting")
    follow(page, "More")
    page.get_by_role("link", name="End the game").click()
    press(page, "End the game")
    page.locator(".fault button").click()
    expect(page.locator("h1")).to_have_text("The game has ended")


def test_each_side_taps_its_orders_on_its_own_phone(table):
    game, seat = table(CONVOY)
    defender, attacker = seat("Defender"), seat("Attacker")
    assert "1.6" not in attacker.content()
    unfold(defender, "Ledbury")
    tick(defender, "Rochester", "Ohio", "Dorset")  # the third takes the place of the first
    expect(defender.locator(".pick .picked")).to_have_text("Covers Ohio, Dorset")
    press(defender, "Seal the plot")
    assert game.status("Defender").requests[0].orders.startswith("Ledbury covers Ohio and Dorset.")
    tick(attacker, "Ohio")
    unfold(attacker, "Split off a division")
    division = attacker.locator(".pick .pick")
    division.get_by_label("Planes").fill("1")
    tick(division, "Dorset")
    press(attacker, "Seal the briefing")
    sealed = "Stukas (2 planes) goes for Ohio. Stukas (1 plane) goes for Dorset."
    assert game.status("Attacker").requests[0].orders == sealed
    unfold(attacker, "Change the orders")
    press(attacker, "Rejoin the flight")
    press(attacker, "Seal the briefing")
    assert game.status("Attacker").requests[0].orders == "Stukas (3 planes) goes for Ohio."


def test_a_result_from_the_book_takes_one_tap_and_the_report_opens_with_what_happened(table):
    game, seat = placed(table)
    page = seat()
    tick(page, "My book")
    press(page, "Attack")
    expect(page.locator(".asking .prompt")).to_contain_text("Ohio, losses to Area AA 0.4 against 3 planes")
    with at_most_taps(page, 1):
        roll(page, 2)
    press(page.locator("#tray"), "Undo")
    roll(page, 1, 2)
    press(page, "9+")
    roll(page, 1, 2, "Enter 12")  # Light AA takes no more planes than are there
    expect(page.locator("#result h2")).to_have_text("Wave 1 is over: 2 hits, 3 planes lost, 1 ship attacked.")
    expect(page.locator("#heading")).to_contain_text("No planes are left.")
    expect(page.locator("#tray")).to_contain_text("Tap a number to correct it.")
    report = str(game.report("Attacker"))
    assert report.index("Ohio: 2 hits, 3 of 3 planes lost") < report.index("from your book")
    expect(seat("Defender").locator("#result")).to_contain_text("Ohio: 2 hits")


def test_the_referee_sends_planes_to_another_ship_and_undoes_it(table):
    page = placed(table)[1]()
    unfold(page, "Send them to another ship")
    tick(page, "Dorset")
    press(page, "Change the target")
    expect(page.locator("#sheet h2")).to_have_text("Dorset merchant")
    press(page, "Undo")
    expect(page.locator("#sheet h2")).to_have_text("Ohio tanker")


def test_a_pasted_table_shows_its_odds_and_serves_later_questions_and_games(phone):
    page = phone("/house/cas")
    unfold(page, "Paste from a spreadsheet")
    page.get_by_label("AA table, as text").fill(BOOK)
    sheet = page.locator("[data-sheet='0']")
    expect(sheet.locator(".odds-shown tbody tr").first).to_have_text(re.compile(r"0\.1\s*42%\s*0\.50"))
    expect(sheet).to_contain_text("Strength 2 shoots down fewer planes")
    press(sheet, "Add row")
    for column, value in enumerate(["4", "1", "2"], 1):
        sheet.get_by_label(f"Row 4, column {column}").fill(value)
    expect(sheet.locator(".refusal")).to_contain_text("row 4")
    sheet.get_by_label("Row 4, column 4").fill("3")
    press(page, "Use these")
    expect(page.get_by_text("Your own are in use")).to_be_visible()
    settle(page)
    expect(sheet.get_by_label("Row 1, column 4")).to_have_value("11-12")
    page.goto("/ask/cas/strike?ships.0.name=Ohio&ships.0.area_aa=1&flights.0.planes=2&flights.0.attack=dive")
    expect(page.locator(".working li", has_text="AA rolls 2d6")).to_contain_text("your figure")
    expect(page.locator(".working li", has_text="each plane hits")).to_contain_text("stand-in")
    page.goto("/")
    start_own_game(page)
    for words in ("Seal the briefing", "Seal the plot", "Place the planes"):
        press(page, words)
    expect(page.locator("#sheet")).to_contain_text("AA rolls 2d6")


def test_an_attack_table_that_is_rolled_under_comes_back_as_it_was_entered(stranger):
    stranger.post("/house/cas", data={"_sheet.1": "Attack\tDice\tNeeds\tPress home\ndive\td100\t01-25\t10"})
    shown = stranger.get("/house/cas").text
    assert "dive\td100\t≤25\t10\tno" in shown
    assert re.search(r"dive</th>\D*25%\D*35%\D*21%", shown)


def test_a_fact_of_a_ship_is_corrected_from_its_list(site):
    game = SavedGame.new(site.state.site.links.folder / "cas-facts.whitecell", CONVOY)
    umpire = seat_everyone(site, game)[None]
    assert 'value="ships.Ohio.bomb_hits"' in umpire.get(f"{umpire.home}facts").text
    umpire.post(
        f"{umpire.home}do/override-state", data={"path": "ships.Ohio.bomb_hits", "value": "2", "reason": "slip"}
    )
    assert "2 bomb hits" in umpire.get(umpire.home).text


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_screens_are_fit_for_a_phone(table, phone, scheme):
    how = {"color_scheme": scheme, "viewport": {"width": 360, "height": 700}}
    game, seat = placed(table, real_dice=True)
    game.resolve()
    for page in (seat(**how), table("cas/carriers")[1]("US", **how), phone("/house/cas", **how)):
        assert not faults_of(page)
        accessible(page)


def test_covers_and_targets_are_tapped_on_a_questions_page(phone):
    ships = "ships.0.name=Ajax&ships.0.area_aa=4&ships.1.name=Ohio&ships.1.kind=tanker"
    page = phone(f"/ask/cas/strike?{ships}&flights.0.planes=2&flights.0.attack=dive")
    for field, word in (("ships.0.supports", "Ohio"), ("flights.0.targets", "tanker")):
        page.locator(f"[data-name='{field}']").scroll_into_view_if_needed()
        press(page.locator(f"[data-name='{field}']"), word)
    expect(page.locator("#headline")).to_contain_text("2 planes against Ohio")
    expect(page.locator("#answer")).to_contain_text("Ajax gives 1 ")
    press(page.locator("[data-name='flights.0.targets']"), "tanker")
    expect(page.locator("#headline")).to_contain_text("up to 2 ships")
