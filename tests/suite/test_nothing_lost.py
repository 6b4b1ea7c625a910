import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tests.suite.random_play import is_shipped, peek, play_cells, send_empty_orders, start
from tests.table import declare
from whitecell import Refusal, SavedGame, verify
from whitecell.engine.game import Setup
from whitecell.umpire import house_rules, new_game, open_game

KEPT = Path(__file__).parents[1] / "formats"
forks = pytest.mark.filterwarnings("ignore:.*use of fork.*:DeprecationWarning")


@pytest.fixture
def mishaps():
    pytest.importorskip("resource", reason="it needs POSIX")
    from tests.suite import mishaps

    return mishaps


@forks
def test_a_kill_in_the_middle_of_a_write_loses_nothing(game, tmp_path, mishaps):
    ends = mishaps.suffer(game.name, mishaps.kill_at_a_byte, 4, tmp_path, tmp_path)
    assert "with the file half written" in {end for _, end in ends}


@forks
@pytest.mark.parametrize("mishap", ["kill_at_any_moment", "kill_in_the_commit", "file_size_limit", "read_only"])
def test_a_mishap_loses_nothing(mishaps, mishap, tmp_path):
    with tempfile.TemporaryDirectory() as folder:
        assert mishaps.suffer("sf3d", getattr(mishaps, mishap), 4, Path(folder), tmp_path).total() >= 4


@forks
def test_writers_at_once_lose_nothing_and_run_a_step_once(game, tmp_path, mishaps):
    mishaps.crowd(game.name, tmp_path, writers=20 if game.name == "sf3d" else 4)


COMMANDS = ("status", "verify", "orders --side SDR --none", "resolve", "rewind", "verify --repair")


@pytest.mark.parametrize("kept", [0, 50, 4096, 9000, -4096, -1])
def test_a_truncated_file_is_left_alone_and_the_latest_backup_is_named(battle, whitecell, kept):
    game = battle()
    declare(game)
    game.resolve()
    cut = game.path.read_bytes()[:kept]
    game.path.write_bytes(cut)
    backup = max(Path(f"{game.path}.backups").iterdir())
    for name, *words in map(str.split, COMMANDS):
        ran = whitecell([name, str(game.path), *words])
        assert ran.status
        assert f"The latest backup is {backup}" in " ".join((ran.err + ran.out).split())
        assert game.path.read_bytes() == cut


def test_a_foreign_file_is_left_alone(whitecell, tmp_path):
    (tmp_path / "text").write_text("units: []\n" * 100)
    with closing(sqlite3.connect(tmp_path / "live", isolation_level=None)) as db:
        db.execute("CREATE TABLE head (count)")
        shutil.copy(tmp_path / "live", tmp_path / "database")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("INSERT INTO head VALUES (1)")
        for suffix in ("", "-wal"):
            shutil.copy(tmp_path / f"live{suffix}", tmp_path / f"unfinished{suffix}")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for file in ("text", "database", "unfinished"):
        for name, *words in map(str.split, COMMANDS):
            assert "not a Whitecell game" in whitecell([name, file, *words]).err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_new_never_overwrites_a_game_or_a_link_to_one(game, tmp_path):
    before = start(game.name, tmp_path / "a", 1).path.read_bytes()
    os.link(tmp_path / "a", tmp_path / "b")
    for name in "ab":
        with pytest.raises(Refusal, match="already there"):
            start(game.name, tmp_path / name, 2)
    assert (tmp_path / "a").read_bytes() == before


def raised(value):
    """With every whole number one more."""
    if isinstance(value, dict):
        return {key: raised(each) for key, each in value.items()}
    if hasattr(value, "model_copy"):
        return value.model_copy(update=raised(dict(value)))
    if type(value) is tuple:
        return tuple(map(raised, value))
    return value + 1 if type(value) is int else value


def go_on(game):
    """Three steps with empty orders."""
    outcomes, first = [], game.status().step
    for _ in range(3):
        while game.status().wanted:
            game.resolve(dice=[1])
        with suppress(Refusal):
            game.release()
        for request in peek(game, lambda now: now.stage.requests):
            if "authorise" in game.seat(request.side).orders_model(request.id).model_fields:
                game.orders({"authorise": "yes"}, side=request.side, request=request.id)
            else:
                send_empty_orders(game, request.side, request.id, 1)
        outcomes.append(game.resolve())
    assert game.status().step != first
    return outcomes


def test_a_kept_game_goes_on_by_its_own_tables_when_the_shipped_ones_change(game, tmp_path, monkeypatch):
    kept = min(KEPT.glob(f"*/{game.name}*.whitecell"), default=None)
    if not is_shipped(game):  # another package's game has no kept file
        kept = start(game.name, tmp_path / "kept", 1).path
    played, later = (SavedGame(shutil.copy(kept, tmp_path / name)) for name in "ab")
    outcomes = go_on(played)
    shipped = house_rules.shipped_setup(game)
    changed = Setup(shipped.options, raised(shipped.tables))
    assert changed != shipped
    for module in (house_rules, new_game, open_game):
        monkeypatch.setattr(module, "shipped_setup", lambda _: changed)
    assert go_on(later) == outcomes
    assert play_cells(later) == play_cells(played)
    assert peek(later, lambda now: now.setup.tables) != changed.tables
    assert verify(later.path).ok
