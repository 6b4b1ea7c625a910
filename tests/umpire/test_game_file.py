import hashlib
import json
import os
import runpy
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.table import declare, latest
from whitecell import Refusal, SavedGame, report_text, verify
from whitecell.record import game_file

KEPT = Path(__file__).parents[1] / "formats"


def test_new_never_overwrites_and_leaves_nothing_when_refused(battle, tmp_path):
    game = battle()
    before = game.path.read_bytes()
    with pytest.raises(Refusal, match="already there"):
        SavedGame.new(game.path, {"game": "sf3d", "units": ["A, side A", "B, side B"]})
    with pytest.raises(Refusal, match="only one side"):
        battle(["Janus, side Mercs"])
    assert game.path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [game.path]


def test_a_newer_format_names_both_versions(battle):
    game = battle()
    with closing(sqlite3.connect(game.path)) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("delete",)
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(Refusal, match="format 99, and this Whitecell reads up to format 2"):
        game.status()


def test_three_backups_are_kept_and_a_truncated_file_points_to_the_latest(battle, tmp_path):
    game = battle()
    for _ in range(3):
        declare(game)
        game.resolve()
    report, backups = game.report("SDR"), sorted(tmp_path.glob("*.backups/*"))
    game.path.write_bytes(game.path.read_bytes()[:9000])
    with pytest.raises(Refusal) as refusal:
        game.status()
    assert len(backups) == 3
    assert str(backups[-1]) in str(refusal.value)
    assert SavedGame(backups[-1]).report("SDR") == report


def test_what_a_killed_backup_left_is_cleared_after_an_hour(battle, tmp_path):
    game = battle()
    (folder := Path(f"{game.path}.backups")).mkdir()
    for name in ("old.partial", "new.partial"):
        (folder / name).touch()
    os.utime(folder / "old.partial", (0, 0))
    declare(game)
    assert [path.name for path in folder.glob("*.partial")] == ["new.partial"]


def test_a_failed_backup_does_not_lose_the_step(battle, caplog):
    game = battle()
    Path(f"{game.path}.backups").touch()
    assert declare(game).status.time == game.status().time == "Turn 1, action"
    assert "backup failed" in caplog.text


@pytest.mark.parametrize("kept", sorted(KEPT.glob("*/*.whitecell")), ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_kept_file_opens_whole(kept, tmp_path):
    game = SavedGame(shutil.copy(kept, tmp_path))
    receipts = kept.with_suffix(".receipts").read_text(encoding="utf-8").split()
    sides = [game.status().solo] if game.status().solo else game.status().sides
    reports = [report for side in sides for report in game.reports(side)]
    assert [report_text(report).split()[-1] for report in reports] == receipts
    assert verify(game.path, receipts).ok
    assert (
        game.rewind(game.log()[0].time, sides=() if game.status().referee else "all").status.time == game.log()[0].time
    )


@pytest.mark.parametrize("side", ["SDR", "Mercenaries"])
def test_a_kept_games_receipts_can_be_worked_out_from_its_reports_alone(whitecell, tmp_path, side):
    path, previous = shutil.copy(KEPT / "1" / "sf3d-half-done.whitecell", tmp_path), ""
    for report in json.loads(whitecell(["report", path, "--side", side, "--since", "0", "--json"]).out):
        receipt = report.pop("receipt")
        text = previous + "\n" + json.dumps(report, sort_keys=True, separators=(",", ":"))
        assert receipt == f"{report['number']}-{hashlib.sha256(text.encode()).hexdigest()[:32]}"
        previous = receipt
    assert previous


def test_the_kept_half_done_game_goes_on(tmp_path):
    game = SavedGame(shutil.copy(KEPT / "1" / "sf3d-half-done.whitecell", tmp_path))
    assert game.status().wanted.text == "Nutrocker 2, shock roll (d6)"
    game.resolve(dice=[1, 6])
    game.release()
    assert "SDR: Nutrocker 1 and Nutrocker 3 are shocked" in latest(game, "Mercenaries")


def test_the_kept_game_with_no_referee_goes_on(tmp_path):
    game = SavedGame(shutil.copy(KEPT / "1" / "sf3d-no-referee.whitecell", tmp_path))
    game.agree("Mercenaries")
    assert game.orders(side="Mercenaries", same=True).status.time == "Turn 2, action"


def test_the_kept_game_for_one_goes_on_to_its_verdict(tmp_path):
    game = SavedGame(shutil.copy(KEPT / "2" / "thunder-solo.whitecell", tmp_path))
    game.resolve()
    assert game.event("warn", {"what": "exercise", "day": 18}).status.ended
    assert verify(game.path).ok


@pytest.fixture
def large(battle, monkeypatch):
    """A game that counts as large, and has just had its first checkup."""
    monkeypatch.setattr(game_file, "LARGE_BYTES", 0)
    game = battle()
    game.message("Hello.", to="SDR")
    return game


def test_a_large_file_is_backed_up_every_fifty_entries(large, tmp_path):
    declare(large)
    assert len(list(tmp_path.glob("*.backups/*"))) == 1
    for _ in range(46):
        large.message("Hello.", to="SDR")
    assert [len(SavedGame(copy).log()) for copy in sorted(tmp_path.glob("*.backups/*"))] == [1, 50]


def test_a_large_file_is_checked_after_an_hour_and_its_damage_is_not_backed_up(large, tmp_path):
    (backup,) = tmp_path.glob("*.backups/*")
    with closing(sqlite3.connect(large.path)) as db, db:
        db.execute("""UPDATE state SET value = replace(value, '"ecm":2', '"ecm":5') WHERE key LIKE '%Konrad'""")
    declare(large)
    os.utime(backup, (0, backup.stat().st_mtime - 3601))
    with pytest.raises(Refusal, match="state table does not match"):
        large.resolve()
    assert list(tmp_path.glob("*.backups/*")) == [backup]
    assert verify(backup).ok


def test_a_write_waits_for_the_disk(battle, monkeypatch):
    """The other tests turn this off, so it is read from a fresh copy of the module."""
    monkeypatch.setattr(game_file, "DURABLE", runpy.run_path(game_file.__file__)["DURABLE"])
    with game_file.opened(battle().path, write=True) as store:
        assert store._db.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA


def test_the_kept_game_with_a_waiting_order_goes_on(tmp_path):
    game = SavedGame(shutil.copy(KEPT / "2" / "sf3d-waiting.whitecell", tmp_path))
    assert game.status().messages == ("SDR: Is the ford passable?", "SDR: And the bridge?")
    game.release()
    assert "could not be carried out: Konrad, ECM 1" in latest(game, "SDR")
