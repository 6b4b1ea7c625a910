import pytest

from tests.files.over_limits import OVER, ods, words_for, workbook
from whitecell import SavedGame, ask
from whitecell.files.reading import read_sheets

SLOW_TO_WRITE = {"objects, xlsx", "xlsx that unpacks hugely"}  # benchmarks/limits.py has these too


@pytest.mark.parametrize("name", [name for name in OVER if name not in SLOW_TO_WRITE])
def test_what_is_past_a_limit_is_refused_and_changes_nothing(name, whitecell, tmp_path):
    satellite = "Arkon, side Red, orbit 1, elevation 2"
    game = SavedGame.new(tmp_path / "game", {"game": "thunder", "start": "2000-03-06", "satellites": [satellite]})
    before = game.path.read_bytes()
    ran = whitecell(words_for(OVER[name], tmp_path, game.path))
    assert ran.status == 2
    assert OVER[name].says in ran.err
    assert game.path.read_bytes() == before
    (tmp_path / f"input.{OVER[name].suffix}").unlink()
    assert list(tmp_path.iterdir()) == [game.path]


def test_a_workbook_is_measured_unpacked(whitecell, tmp_path, monkeypatch):
    monkeypatch.setattr("whitecell.files.sheets.MOST_UNPACKED_BYTES", 10**6)
    (tmp_path / "a.xlsx").write_bytes(workbook([(1, {"A": " " * 10**6})]))
    assert "Unpacked, this is over the limit of 1 MB" in whitecell("sf3d contest a.xlsx").err


def test_empty_rows_after_the_table_do_not_count(tmp_path):
    (tmp_path / "a.csv").write_text("side,ecm\nSDR,2\n" + ",\n" * 1_000_000)
    (tmp_path / "a.xlsx").write_bytes(
        workbook([(1, {"A": "side", "B": "ecm"}), (2, {"A": "SDR", "B": 2}), (10**6, {})])
    )
    for name in ("a.csv", "a.xlsx"):
        assert ask("sf3d", "contest", tmp_path / name).result["surface"]["ecm"] == {"side": "SDR", "rating": 2}


def test_repeated_cells_within_the_limit_are_read(tmp_path):
    (tmp_path / "a.ods").write_bytes(ods(2, 3))
    assert read_sheets(tmp_path / "a.ods")[0][1] == [["1"] * 3] * 2


def test_a_long_file_at_a_lists_limit_is_read(tmp_path):
    ships = "".join(f"- name: S{number}\n  light_guns:\n  - 20mm\n  # {'-' * 1000}\n" for number in range(200))
    (tmp_path / "a.yaml").write_text(f"ships:\n{ships}book:\n- aa\n")
    scenario = [tmp_path / "a.yaml", {"game": "cas", "flights": ["planes 1000, attack dive"]}]
    assert SavedGame.new(tmp_path / "game", scenario).status().sides == ("Attacker", "Defender")
    (tmp_path / "a.yaml").write_text(f"ships:\n{ships}")
    assert ask("cas", "aa", tmp_path / "a.yaml").working
