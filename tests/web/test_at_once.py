import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.suite.random_play import calls, entries, start
from tests.web.visitors import seat_everyone
from whitecell import verify
from whitecell.cli.main import run
from whitecell.umpire.registry import game_names


@pytest.mark.parametrize("name", game_names())
def test_orders_from_terminal_and_web_at_once_are_all_kept(site, tmp_path, name):
    game = start(name, site.state.site.links.folder / f"at-once-{name}.whitecell", 1)
    for call in calls(game, 1, steps=200):
        if call.method == "orders":
            break
        call.on(game)
    side, request, before = call.named["side"], call.named["request"], entries(game)
    seat, orders = seat_everyone(site, game)[side], json.loads(json.dumps(*call.args))
    (tmp_path / "orders.json").write_text(json.dumps(orders))

    def send(number):
        if number % 2:
            return seat.act("orders", fields=orders, request=request).status_code == 200
        return not run(["orders", str(game.path), str(tmp_path / "orders.json"), "--side", side, "--request", request])

    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(send, range(6)))
    assert [(entry.kind, entry.by) for entry in game.log()[before:]] == [("orders", (side,))] * 6
    assert verify(game.path).verdict == "consistent"
