"""The short cuts on a shared phone."""

from tests.web.visitors import seat_everyone
from whitecell import SavedGame


def shared_phone(site, name, scenario, orders):
    game = SavedGame.new(site.state.site.links.folder / f"{name}.whitecell", scenario | {"referee": False}, seed=1)
    for side, units in orders.items():
        game.orders({"units": units}, side=side)
    return game, seat_everyone(site, game)[None]


def test_an_sfb_step_has_a_row_for_each_unit_and_takes_only_those_filled_in(site):
    units = ["Ajax, side Blue, hex 1001, speed 8", "Talon, side Red, hex 1004, speed 12"]
    scenario = {"game": "sfb", "clouds": ["1010, radius 6"], "units": units}
    game, phone = shared_phone(site, "moves", scenario, {"Blue": [], "Red": []})
    page = phone.get(phone.home).text
    assert 'name="fields.moves.1.name" value="Talon"' in page
    assert ("Talon fires" in page, "Ajax fires" in page) == (True, False)
    rows = {"fields.moves.0.name": "Ajax", "fields.moves.1.name": "Talon", "fields.moves.1.hex": "1003"}
    assert phone.post(f"{phone.home}do/resolve", data=rows | {"step": game.status().step}).status_code == 200
    assert [unit.hex for unit in game.view().plot.units] == ["1001", "1003"]


def test_sf3d_offers_a_tap_for_any_loss_and_no_event_that_the_side_has_no_unit_for(site):
    scenario = {"game": "sf3d", "units": ["Janus, side Mercs", "Nutrocker, side SDR", "Neuspotter, side SDR"]}
    _, phone = shared_phone(site, "losses", scenario, {"Mercs": [], "SDR": []})
    mercs, sdr = (phone.get(phone.home, params={"as": side}).text for side in ("Mercs", "SDR"))
    assert "<summary>Nutrocker" in sdr
    assert (">Paint<" in sdr, ">Paint<" in mercs) == (True, False)


def test_a_new_row_takes_its_side_from_the_row_above_once_it_is_named(phone, served):
    page = phone(served)
    page.goto("/new/sf3d")
    page.fill("[name='units.0.side']", "Mercs")
    page.get_by_role("button", name="Add a row").first.click()
    assert page.input_value("[name='units.1.side']") == ""
    page.fill("[name='units.1.name']", "Janus")
    assert page.input_value("[name='units.1.side']") == "Mercs"


def test_the_hex_map_opens_at_the_line_of_fire(phone):
    frame = phone("/map/sfb?firer=3020&target=3222").locator(".map")
    left, width = frame.evaluate("frame => [frame.scrollLeft, frame.clientWidth]")
    assert left < 34 + 39 * 29 < 34 + 39 * 31 < left + width  # columns are 39 pixels apart
