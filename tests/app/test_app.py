import json
import re
import shutil
from pathlib import Path
from urllib.parse import urlencode

import pytest
import yaml
from playwright.sync_api import expect

from scripts import app_site
from tests.app.phone import FOLDER, Host, Phone
from tests.conftest import FORCES
from tests.table import declare
from tests.web.browsing import faults_of, follow, press
from whitecell import Postbag, Refusal, SavedGame, verify, write_packet
from whitecell.app.bridge import Bridge
from whitecell.files.form_values import OPTION, values_of
from whitecell.files.source import Source
from whitecell.files.validation import fit
from whitecell.umpire.asking import question_named
from whitecell.umpire.registry import game_named

GAMES = Path(__file__).parents[1] / "games"
ROOT = f"/{FOLDER}/page"


def start_game(tab, name="sf3d"):
    """The address of its umpire's page."""
    return json.loads(tab.fetch(f"/new/{name}", {"_sample": name})[1])["location"].removeprefix(ROOT)


def send(tab, seat, verb, **form):
    status, text = tab.fetch(f"{seat}do/{verb}", form)
    assert status == 200, text


def exported(tab, path):
    tab.go("/games")
    with tab.shell.expect_download() as download:
        follow(tab.page.locator(".card").first, "Export")
    download.value.save_as(path)
    expect(tab.page.locator("main")).to_contain_text("exported within the last hour, and has not changed since")
    return SavedGame(path)


def messages_in(game):
    assert verify(game.path).verdict == "consistent"
    return sorted(entry.lines[0].step.text.rpartition(" ")[2] for entry in game.log() if entry.kind == "message")


def test_with_no_signal_a_game_is_played_kept_and_exported(phone, whitecell, tmp_path):
    tab = phone.start()
    follow(tab.page.locator("#sf3d"), "Start a game")
    expect(tab.page.locator("main")).to_contain_text("needs a computer as its host")
    tab.page.get_by_label("A referee").check()
    press(tab.page, re.compile("Try the .*sample"))
    tab.wait_for("location.hash.startsWith('#/seat/')")
    seat = tab.shell.url.partition("#")[2]
    for _ in range(2):
        send(tab, seat, "orders", **{"as": "SDR"})
        send(tab, seat, "orders", **{"as": "Mercenaries", "fields.units.0.name": "Janus", "fields.units.0.jamming": 3})
        send(tab, seat, "resolve")
        send(tab, seat, "resolve")
    tab = phone.start()
    follow(tab.page, re.compile("Back to"))
    expect(tab.page.locator("h1")).to_have_text("Turn 3, EW phase")
    game = exported(tab, tmp_path / "a.whitecell")
    assert not faults_of(tab.page)
    assert any(line.origin == "keyed" for entry in game.log() for line in entry.lines)
    assert whitecell("verify a.whitecell").out.startswith("Consistent")


def test_a_computers_game_goes_on_in_the_app_with_the_same_dice_and_is_checked_there(phone, tmp_path):
    game = SavedGame.new(tmp_path / "a.whitecell", {"game": "sf3d", "units": FORCES})
    declare(game)
    tab = phone.start("/games")
    for file, shown in ((Path(__file__), "not a Whitecell game"), (game.path, "Turn 1, action")):
        tab.page.set_input_files("[type=file]", file)
        press(tab.page, "Open the game")
        expect(tab.page.locator("main")).to_contain_text(shown)
    send(tab, re.search("/seat/.*", tab.page.url)[0], "resolve")
    game.resolve()
    assert exported(tab, tmp_path / "b.whitecell").reports("SDR") == game.reports("SDR")
    game.end()
    tab.go("/check")
    mail = write_packet(Postbag(game.path).packets("SDR")[0], tmp_path)[1]
    for chooser, file in zip(tab.page.locator("[type=file]").all(), (game.path, mail), strict=True):
        chooser.set_input_files(file)
    press(tab.page, "Check the dice")
    expect(tab.page.locator("main")).to_contain_text("The dice were fair")


def test_every_game_starts_and_moves_on_with_no_signal(phone, tmp_path):
    tab = phone.start()
    for name in ("cas", "sfb", "t2k", "thunder"):
        seat = start_game(tab, name)
        send(tab, seat, "deadline", when="now")
        send(tab, seat, "resolve")
        assert [tab.fetch(path)[0] for path in (f"{seat}mail", f"/rules/{name}")] == [200] * 2
        tab.go(seat)
        expect(tab.page.locator("#tab-bar")).to_be_visible()
        assert verify(exported(tab, tmp_path / name).path).verdict == "consistent"
        tab.shell.once("dialog", lambda asking: asking.accept())
        press(tab.page, "Delete")
        expect(tab.page.locator("main")).to_contain_text("There are none yet")
    tab.go("/")
    expect(tab.page.locator("#recent")).to_be_hidden()
    follow(tab.page, "Play alone")
    for button in ("Play Three weeks' warning", "Let Whitecell choose where to look", "Next turn"):
        press(tab.page, button)
    expect(tab.page.locator("#just-in")).to_be_visible()


def address_of(case):
    name, question = case["ask"].split()
    fields = case["input"]
    try:
        fields = fit(question_named(game_named(name), question).model, Source(fields))[0]
        fields = fields.model_dump(mode="json", exclude_unset=True)
    except Refusal:
        assert "refused" in case
    dice = [("_dice", ",".join(map(str, case["dice"])))] if "dice" in case else []
    return f"/ask/{name}/{question}", [*values_of(fields), *values_of(case.get("options", {}), OPTION), *dice]


def test_every_worked_case_has_the_same_page_as_in_cpython(phone, tmp_path):
    def without_chance(text):
        return re.sub(r'name="_afresh" value="\d+"', "", text)

    tab, here = phone.start(), Bridge(str(tmp_path), f"{ROOT}/")
    asked = {"method": "GET", "files": [], "tag": "", "inPlace": False}
    for folder in sorted(each.parent for each in GAMES.glob("*/cases.yaml")):
        if (tables := folder / "case_tables.yaml").exists():
            tab.go(f"/house/{folder.name}")
            tab.page.set_input_files("#house [name=_files]", tables)
            press(tab.page, "Use these")
            expect(tab.page.get_by_role("status").first).to_contain_text("Your own are in use")
            upload = {"method": "POST", "path": f"/house/{folder.name}", "values": [], "files": [tables.name]}
            assert here.answer(json.dumps(asked | upload), [tables.read_bytes()]).status == 303
        for case in yaml.safe_load((folder / "cases.yaml").read_bytes()):
            path, values = address_of(case)
            expected = here.answer(json.dumps(asked | {"path": path, "values": values}), []).body.decode()
            assert 'class="headline"' in expected or "refused" in case, case["name"]
            assert without_chance(tab.fetch(f"{path}?{urlencode(values)}")[1]) == without_chance(expected), case["name"]


def test_a_tab_that_is_closed_in_the_middle_of_a_write_loses_nothing_that_was_acknowledged(phone, tmp_path):
    tab = phone.start()
    seat = start_game(tab)
    send(tab, seat, "message", text="kept", to="SDR")
    tab.shell.workers[0].evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...given) {
            put.apply(this, given).onsuccess = () => { console.log("half written"); for (;;); };
        };
    }""")
    with tab.shell.expect_console_message(lambda said: said.text == "half written"):
        tab.shell.evaluate(f"void fetch('page{seat}do/message?text=lost&to=SDR', {{method: 'POST'}}).catch(() => {{}})")
    tab.shell.close()
    tab = phone.new_tab()
    send(tab, seat, "message", text="later", to="SDR")
    assert messages_in(exported(tab, tmp_path / "a")) == ["kept", "later"]


def test_two_tabs_that_write_at_once_lose_nothing(phone, tmp_path):
    """Each is given its own requests directly, since the service worker would pass them all to one."""
    first = phone.start()
    seat, second = start_game(first), phone.new_tab()
    second.page.locator("h1").wait_for()
    for tab, letter in ((first, "a"), (second, "b")):
        tab.shell.evaluate(
            """([path, letter]) => {
                window.statuses = [];
                for (let number = 0; number < 15; number++) {
                    const { port1, port2 } = new MessageChannel(), values = [["text", letter + number], ["to", "SDR"]];
                    const data = { method: "POST", path, values, uploads: [], tag: "", inPlace: true };
                    port1.onmessage = (answer) => statuses.push(answer.data.status);
                    navigator.serviceWorker.dispatchEvent(new MessageEvent("message", { data, ports: [port2] }));
                }
            }""",
            [f"{seat}do/message", letter],
        )
    for tab in (first, second):
        tab.wait_for("statuses.length === 15")
        assert tab.shell.evaluate("statuses") == [200] * 15
    second.shell.close()
    assert messages_in(exported(first, tmp_path / "a")) == sorted(f"{each}{n}" for each in "ab" for n in range(15))


def test_a_full_store_says_so_and_leaves_the_game_whole(phone, tmp_path):
    tab = phone.start()
    seat = start_game(tab)
    send(tab, seat, "message", text="kept", to="SDR")
    tab = phone.start()
    tab.go(f"{seat}do/message?to=SDR")
    browser, origin = phone.browser.new_cdp_session(tab.shell), phone.host.address.partition(f"/{FOLDER}")[0]
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.page.fill("[name=text]", "refused")
    press(tab.page, "Send the message")
    expect(tab.page.locator(".fault")).to_contain_text("storage is full")
    expect(tab.page.locator("[name=text]")).to_have_value("refused")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    send(tab, seat, "message", text="later", to="SDR")
    assert messages_in(exported(tab, tmp_path / "a")) == ["kept", "later"]


def test_an_update_is_used_from_the_next_start_and_only_if_it_came_whole(phone, tmp_path, monkeypatch):
    pages = app_site._pages()
    pages["page/index.html"] = pages["page/index.html"].replace(b"</main>", b"The new version.</main>")
    monkeypatch.setattr(app_site, "_pages", lambda: pages)
    app_site.build(tmp_path / "whole" / FOLDER)
    (shutil.copytree(tmp_path / "whole", tmp_path / "cut") / FOLDER / "late.zip").write_bytes(b"cut short")
    ends_as = """navigator.serviceWorker.ready.then((found) => found.update()).then(({ installing, waiting }) =>
        installing ? new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)))
        : waiting?.state)"""

    def is_new(tab):
        return "The new version." in tab.fetch("/")[1]

    tab = phone.start()
    seat = start_game(tab)
    for folder, state in (("cut", "redundant"), ("whole", "installed")):
        phone.host.folder = tmp_path / folder
        assert tab.shell.evaluate(ends_as) == state
        send(tab, seat, "message", text=folder, to="SDR")
        assert not is_new(tab)
        phone.host.folder = None
        tab = phone.start()
        tab.page.locator("h1").wait_for()
        assert is_new(tab) == (folder == "whole")
    assert messages_in(exported(tab, tmp_path / "a")) == ["cut", "whole"]


def test_long_work_freezes_nothing_and_can_be_cancelled(phone):
    tab = phone.start("/ask/sf3d/shot?base=8")
    tab.page.locator("#headline").wait_for()
    strike = {
        "ships": [{"name": f"Ship {number}", "light_aa": number} for number in range(1, 21)],
        "flights": [{"name": kind, "planes": 300, "attack": kind, "by": "plane"} for kind in ("dive", "torpedo")],
    }
    varied = [("_vary", "flights.dive.planes"), ("_vary_values", "290 to 300")]
    tab.shell.evaluate(
        "(page) => { location.hash = page; }", f"/ask/cas/strike?{urlencode(values_of(strike) + varied)}"
    )
    tab.shell.get_by_role("button", name="Cancel").click()
    expect(tab.page.locator("h1")).to_have_text("That was cancelled.")
    tab.go("/ask/sf3d/shot?base=8&ecm=1")
    expect(tab.page.locator("#headline")).to_contain_text("58%")


def test_an_address_that_is_pasted_into_an_open_tab_is_not_lost_to_the_page_in_view(phone):
    tab = phone.start()
    tab.page.locator("h1").wait_for()
    tab.shell.evaluate("location.hash = '/ask/sf3d/shot?base=8&ecm=1'; history.replaceState(null, '', '.')")
    expect(tab.page.locator("#headline")).to_contain_text("58%")


def test_a_site_is_not_built_over_other_files(tmp_path):
    (tmp_path / "notes.txt").write_text("Mine")
    with pytest.raises(SystemExit, match="holds something else"):
        app_site.build(tmp_path)


def test_a_first_visit_that_loses_its_signal_at_once_can_still_play(playwright, built, tmp_path):
    with Host(built) as host:
        phone = Phone(playwright, tmp_path / "profile", host)
        tab = phone.start()
        tab.wait_for("Boolean(navigator.serviceWorker.controller)")
        host.folder = None
        status, text = tab.fetch(start_game(tab))
        phone.stop()
        host.shutdown()
    assert status == 200, text
