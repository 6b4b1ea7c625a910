"""One value, as different people and programs write it."""

from datetime import UTC, date, datetime

import openpyxl
import pytest

from tests.suite.random_play import peek
from whitecell import Refusal, SavedGame, ask
from whitecell.files.reading import read, read_text
from whitecell.files.validation import fit
from whitecell.games.cas.forces import Ship
from whitecell.games.thunder.objects import Listed
from whitecell.games.thunder.times import minute_of, minute_of_day, moment
from whitecell.umpire.house_rules import set_up
from whitecell.umpire.registry import game_named

FLIGHT = {"flights": ["Stukas, planes 3, attack dive"]}


@pytest.fixture
def saved(tmp_path):
    def save(name, *rows):
        if name.endswith(".xlsx"):
            book = openpyxl.Workbook()
            for row in rows:
                book.active.append(row)
            book.save(tmp_path / name)
        else:
            (tmp_path / name).write_text("\n".join(rows) + "\n", encoding="utf-8")
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "text",
    ["12000", "12000.0", "12000,0", "1.2E+04", "1,2e4", "12 000", "12\u00a0000", "12'000", "12,000.00", "12.000,0"],
)
def test_a_whole_number(text):
    assert fit(Listed, read({"count": text}))[0].count == 12_000


@pytest.mark.parametrize(
    ("text", "size"),
    [("1.125", 1.125), ("0,250", 0.25), ("1,25", 1.25), ("1.234,5", 1234.5), ("1,234,567", 1_234_567), ("25E-1", 2.5)],
)
def test_a_number_with_a_fraction_or_thousands(text, size):
    assert fit(Ship, read({"name": "Ajax", "size": text}))[0].size == size


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12.000", "could have a decimal point or not. Write 12000 or 12."),
        ("1,250", "could have a decimal comma or not. Write 1250 or 1.25."),
        ("25E-1", "must be a whole number"),
        ("1 2", "must be a whole number"),
        ("1,23,456", "must be a whole number"),
    ],
)
def test_an_unclear_number_is_refused(text, message):
    with pytest.raises(Refusal, match=message):
        fit(Listed, read({"count": text}))


@pytest.mark.parametrize("text", ["x;y\n\u22121;\u22122\n\u22122,5;1\n", "# charset=cp1252\nÉ: 8 °C", "Бига"])
def test_sound_utf_8_is_never_taken_for_windows_text(tmp_path, text):
    (tmp_path / "a").write_bytes(text.encode())
    assert read_text(tmp_path / "a") == text


@pytest.mark.parametrize("header", ["Ship,Type,Area AA", "SHIP NAME,Ship type,area_aa", "Unit,Kind,Area-AA"])
def test_a_column_by_another_heading(saved, tmp_path, header):
    ships, flights = saved("s.csv", header, "Ajax,cruiser,4"), saved("f.csv", "Flight,Planes,Attack", "Vals,3,dive")
    scenario = game_named("cas").play().scenario
    fields = fit(scenario, read([ships, flights], scenario))[0]
    assert (fields.ships, fields.flights[0].name) == ((Ship(name="Ajax", kind="cruiser", area_aa=4),), "Vals")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["Name,Kind,Type", "Ajax,cruiser,Leander"], "row 1: The columns 'Kind' and 'Type' both give the kind"),
        (["Name,Area AA", "Ajax,4", "TOTAL:,4"], "row 3: 'TOTAL:' looks like a row of totals"),
        (["Name,Area AA"], "no rows under the header"),
        ([""], "This file is empty"),
    ],
)
def test_a_sheet_that_would_be_misread_is_refused(saved, rows, message):
    with pytest.raises(Refusal, match=message):
        ask("cas", "strike", [saved("s.csv", *rows), FLIGHT])


def test_text_copied_with_its_code_fence_keeps_its_line_numbers(saved):
    assert ask("sf3d", "shot", saved("a.yaml", "```yaml", "base: 8", "ecm: 1", "```")).result["needs"] == 7
    with pytest.raises(Refusal, match="row 3: ecm must be"):
        ask("sf3d", "contest", saved("a.csv", "```", "side,ecm", "SDR,two", "```"))


def test_an_attack_table_with_its_columns_in_any_order(saved):
    sheet = saved("t.csv", "Remarks,Needs,Press home,Dice,Attack", "page 4,25,10,d100,dive")
    table = set_up(game_named("cas"), sheet).tables.dive
    assert (table.dice, table.needs) == ("d100", 25)


@pytest.mark.parametrize(
    ("name", "cell", "hex_"),
    [
        ("u.xlsx", 101, "0101"),
        ("u.xlsx", "450.10", "450.10"),
        ("u.csv", "101", "0101"),
        ("u.csv", "101.0", "0101"),
        ("u.csv", "1,01E+02", "0101"),
        ("u.csv", "450.10", "450.10"),
        ("u.csv", "450/1", "450.1"),
        ("u.csv", "450.01", "450.1"),
        ("u.xlsx", 450.10, None),
        ("u.xlsx", 450.120, None),
        ("u.csv", "450.1", None),
        ("u.csv", "450,1", None),
    ],
)
def test_a_hex_that_a_spreadsheet_has_taken_for_a_number(saved, tmp_path, name, cell, hex_):
    rows = [["Name", "Side", "Hex", "Speed"], ["Ajax", "Blue", cell, 8], ["Talon", "Red", "0202", 8]]
    sheet = saved(name, *(rows if name.endswith("xlsx") else (";".join(map(str, row)) for row in rows)))
    scenario = [{"game": "sfb", "last_hex": "500.500"}, sheet]
    if hex_:
        assert peek(SavedGame.new(tmp_path / "g", scenario), lambda now: now.state.units["Ajax"].hex) == hex_
    else:
        with pytest.raises(Refusal, match=r"row 2: '450[.,]12?' could be that hex or 450[.,]12?0.* as 450/1"):
            SavedGame.new(tmp_path / "g", scenario)


@pytest.mark.parametrize(
    "day",
    [
        *("2000-03-21", "2000/3/21", "2000.03.21", "21/03/2000", "3/21/2000", "21.3.2000", "21-Mar-2000", "21MAR2000"),
        *("21st of March 2000", "March 21st, 2000", "Mar. 21 2000", "Tuesday, 21 March 2000"),
    ],
)
@pytest.mark.parametrize("time", [" 14:30", "T14:30:00.000Z", ", 2:30 PM", " at 1430 UTC", " 16:30+02:00"])
def test_a_date_and_time(day, time):
    assert moment(minute_of(day + time, ())) == datetime(2000, 3, 21, 14, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "minute"), [("12 am", 0), ("12:30pm", 750), ("14:30:00", 870), ("930", 570), ("01:00+02:00", 23 * 60)]
)
def test_a_time_of_day(text, minute):
    assert minute_of_day(text, ()) == minute


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("01/02/2000", "could be 2 January 2000 or 1 February 2000"),
        ("36626", "spreadsheet's count of days"),
        *((text, "not a date") for text in ("30 Feb 2000", "21/03/00", "1 Mar 2000 13 pm", "1 Mar 2000 14:30 EST")),
    ],
)
def test_an_unclear_date_is_refused(text, message):
    with pytest.raises(Refusal, match=message):
        minute_of(text, ())


@pytest.mark.parametrize("cell", [date(2000, 4, 10), datetime(2000, 4, 10), "10 April 2000"])
def test_a_date_in_a_workbook(saved, tmp_path, cell):
    sheet = saved("s.xlsx", ["Satellite", "Team", "Orbit", "Elevation", "Expires"], ["Ofeq", "Green", 2, 4, cell])
    game = SavedGame.new(tmp_path / "g", [{"game": "thunder", "start": "3/3/2000"}, sheet])
    expires = peek(game, lambda now: now.state.satellites["Green/Ofeq"].expires)
    assert moment(expires) == datetime(2000, 4, 10, tzinfo=UTC)


def test_invisible_marks_are_no_part_of_a_name():
    assert fit(Ship, read({"name": "\u202eAj\u200bax\u202c"}))[0].name == "Ajax"


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("30 Dec", "2001-12-30 00:00"),
        ("2 Jan 14:30", "2002-01-02 14:30"),
        ("Tue January 1st at 6pm", "2002-01-01 18:00"),
        ("9 April 1982", "1982-04-09 00:00"),
    ],
)
def test_a_date_with_no_year_is_the_one_nearest_to_today(text, means):
    assert f"{moment(minute_of(text, (), minute_of('28 December 2001', ()))):%F %R}" == means
