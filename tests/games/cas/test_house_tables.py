"""Users' own tables, as books print them and as spreadsheets save them."""

from datetime import date
from decimal import Decimal
from pathlib import Path

import openpyxl
import pytest

from whitecell import Refusal, SavedGame, ask, compare
from whitecell.games.cas import GAME
from whitecell.umpire.house_rules import set_up

HERE = Path(__file__).parent
DEADLY = [["Strength d6", "1-6"], [1, 9]]  # every plane is shot down
SHIPS = [["Name", "Area AA"], ["Ohio", 1]]
FLIGHTS = [["Name", "Planes", "Attack"], ["Stukas", 4, "dive"]]


@pytest.fixture
def tables(tmp_path):
    def read(text, name="t.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return set_up(GAME, tmp_path / name).tables

    return read


@pytest.fixture
def workbook(tmp_path):
    def save(merged=(), **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for tab, rows in sheets.items():
            sheet = book.create_sheet(tab)
            for row in rows:
                sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def rows_of(table):
    return [(str(row.strength), row.losses) for row in table.rows]


def test_aa13_a_table_as_a_book_prints_it():
    table = set_up(GAME, HERE / "aa-as-printed.csv").tables.aa
    assert table.rolls == (2, 8, 11)
    assert rows_of(table) == [("0.1", (0, 0, 1)), ("1.0", (0, 1, 2))]
    assert set_up(GAME, HERE / "aa-d100.csv").tables.aa.rolls == (1, 51, 91, 100)


def test_aa13_the_same_in_a_house_file(tables):
    table = tables(
        "tables:\n  aa:\n    dice: 2d6\n    rolls: [≤7, 8-10, 11+]\n    rows:\n"
        "      - {strength: 0.1-0.9, losses: [-, -, 1]}\n      - {strength: 1+, losses: [—, 1, 2]}\n",
        "t.yaml",
    ).aa
    assert (table.rolls, rows_of(table)) == ((2, 8, 11), [("0.1", (0, 0, 1)), ("1", (0, 1, 2))])


@pytest.mark.parametrize(
    ("dice", "headings", "lowest"),
    [
        ("d10", "1-5;6-9;0", (1, 6, 10)),
        ("d10", "1-5;6-8;9-0", (1, 6, 9)),
        ("d%", "01-50;51-90;91-00", (1, 51, 91)),
        ("2d6", "7 or less;8 to 10;11 or more", (2, 8, 11)),
        ("2d6", "<8;<=10;>10", (2, 8, 11)),
        ("2d6", "2;8;≥11", (2, 8, 11)),
        ("2d6", "7-Feb;10-Aug;12-Nov", (2, 8, 11)),
        ("2d6", "02-Jul;08-Oct;11-Dec", (2, 8, 11)),
        ("2d6", "2/7/2025;8/10/2025;11/12/2025", (2, 8, 11)),
        ("2d6", "02.07.25;08.10.25;11+", (2, 8, 11)),
        ("2d6", "02. Jul;08. Okt;11. Dez", (2, 8, 11)),
        ("2d6", "45695;45879;45973", (2, 8, 11)),  # the same dates of 2025, as counts of days
        ("d100", "Jan-50;51-90;91+", (1, 51, 91)),
        ("d100", "1950-01-01;51-90;91+", (1, 51, 91)),
    ],
)
def test_aa13_headings_of_rolls(tables, dice, headings, lowest):
    assert tables(f"Strength {dice};{headings}\n1;0;1;2\n").aa.rolls == lowest


@pytest.mark.parametrize(
    ("headings", "lowest"),
    [
        (["0,1-0,9", "1,0-2,5", "2,6+"], ["0.1", "1", "2.6"]),
        (["≤1", "≤2", ">2"], ["0", "1.001", "2.001"]),
        (["<1", "1-2", "3 or more"], ["0", "1", "3"]),
        (["2-Jan", "5-Mar", "6+"], ["1", "3", "6"]),
    ],
)
def test_aa13_headings_of_strengths(tables, headings, lowest):
    table = tables("Strength d6;1-3;4-6\n" + "".join(f"{each};0;1\n" for each in headings)).aa
    assert [row.strength for row in table.rows] == list(map(Decimal, lowest))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Strength d10;0-4;5-9\n1;0;1", "row 1: The first column is 0-4"),
        ("Strength 2d6;7-Feb;9-12\n1;0;1", "row 1: The column 9-12 does not follow"),
        ("Strength 2d6;2;08. Okt;9+\n1;0;1;2", "row 1: '08. Okt' looks like a range of rolls that has become a date"),
        ("Strength d6;1-6\n1;0\n01. Mai;1\n2;1", "row 3: '01. Mai' looks like a strength that has become a date"),
        ("Strength d6;1-6\n1-2;0\n5-6;1", "row 3: The row 5-6 does not follow"),
        ("Strength d6;1-6\n1-4;0\n3-6;1", "row 3: The row 3-6 does not follow"),
        ("Attack;Dice;Needs;Press home;Roll under\ndive;d20;17+;2;yes", "row 2: '17\\+' is not a roll"),
    ],
)
def test_a_heading_in_doubt_is_refused(tables, text, cause):
    with pytest.raises(Refusal, match=cause):
        tables(text)


@pytest.mark.parametrize(
    ("dice", "needs", "read"),
    [
        ("d20", "17+", (17, False)),
        ("d20", "17-20", (17, False)),
        ("d10", "10-Aug", (8, False)),
        ("d10", "0", (10, False)),
        ("d100", "≤25", (25, True)),
        ("d100", "01-25", (25, True)),
    ],
)
def test_aa14_what_an_attack_needs_as_printed(tables, dice, needs, read):
    table = tables(f"Attack,Dice,Needs,Press home\ndive,{dice},{needs},-\n").dive
    assert (table.needs, table.roll_under, table.press_home) == (*read, 0)


def test_a_workbook_with_dates_a_merged_title_and_merged_losses(workbook):
    rows = [["Strength table"], ["Strength 2d6", date(2025, 2, 7), date(2025, 10, 8), "11+"], [1, "-", None, 2]]
    table = set_up(GAME, workbook(["A1:D1", "B3:C3"], AA=rows)).tables.aa
    assert (table.rolls, rows_of(table)) == ((2, 8, 11), [("1", (0, 0, 2))])


@pytest.mark.parametrize(
    ("table", "cause"),
    [("{needs: 7}", 'line 2: .* not its dice .* add "dice: d10"'), ("{dice: 2d6}", "does not say what it needs")],
)
def test_aa14_half_of_a_roll_is_not_laid_over_the_stand_in(tables, table, cause):
    with pytest.raises(Refusal, match=cause):
        tables(f"tables:\n  dive: {table}\n", "t.yaml")


@pytest.mark.parametrize(("dice", "typed"), [("d10", "0"), ("d100", "00")])
def test_a_typed_zero_is_the_top_face(whitecell, tmp_path, dice, typed):
    (tmp_path / "t.csv").write_text(f"Attack,Dice,Needs,Press home\ndive,{dice},{dice[1:]},0\n")
    ran = whitecell(f"cas strike --ship Ohio --flight 'planes 1, dive' --house t.csv --dice {typed}")
    assert ran.out.startswith("1 hit")


def test_a_zero_in_an_override_is_the_top_face(raid):
    game = raid(["Ohio, area aa 1"], ["Stukas, planes 1, dive"], tables={"aa": TOP_FACE_KILLS})
    game.orders({}, side="Attacker")
    game.resolve()
    game.override_roll("1", [0], reason="test", coming={})
    assert "1 plane lost" in str(game.resolve())


TOP_FACE_KILLS = {"dice": "d10", "rolls": ["1-9", "0"], "rows": [{"strength": 1, "losses": [0, 1]}]}


def test_a_sheet_of_tables_beside_the_ships_is_used(workbook, raid, tmp_path):
    book = workbook(Ships=SHIPS, Flights=FLIGHTS, Log=[["Wave", "Hits"], [1, 2]], Sheet4=DEADLY)
    assert ask("cas", "strike", book).odds["lost"] == {4: 1}
    assert compare("cas", "strike", book, vary={"planes": [3]}).points[0].answer.odds["lost"] == {3: 1}
    assert ask("cas", "strike", book, house={"tables": {"aa": TOP_FACE_KILLS}}).odds["lost"].keys() == {0, 1}
    started, amended = SavedGame.new(tmp_path / "g", book, game="cas"), raid(["Ohio, area aa 1"], ["planes 4, dive"])
    amended.amend(workbook(Ships=[["Name", "Unseen"], ["Ajax", "yes"]], Tables=DEADLY), reason="our tables")
    for game in (started, amended):
        game.orders({}, side="Attacker")
        if game is amended:
            game.orders({}, side="Defender")
        game.resolve()
        assert game.look("odds").odds["lost"] == {4: 1}


def test_a_sheet_of_tables_with_a_wrong_header_is_refused(workbook):
    with pytest.raises(Refusal, match="Sheet3, row 1: These figures are under no table's header"):
        ask("cas", "strike", workbook(Ships=SHIPS, Flights=FLIGHTS, Sheet3=[["Factor d6", "1-3", "4-6"], [1, 0, 1]]))


def test_other_games_use_or_refuse_a_sheet_of_tables(workbook, tmp_path):
    units = [["Name", "Side", "Platform"], ["Hawk", "Team", "Comanche"]]
    book = workbook(Units=units, Platforms=[["Name", "Stealth", "ECM"], ["Comanche", 3, 1]])
    assert "Stealth 3" in str(SavedGame.new(tmp_path / "g", book, game="t2k").truth())
    with pytest.raises(Refusal, match=r"Tables: Tables for .* are not read from a sheet"):
        ask("sf3d", "contest", workbook(Units=[["Side", "ECM"], ["SDR", 1]], Tables=DEADLY))


def test_attack_tables_in_a_books_own_words(tables):
    read = tables("Attack,Dice,To hit,Press home\nDive bombing,D100,01-25,+10\nTorpedo attack,d20,15+,-\n")
    assert (read.dive.needs, read.dive.roll_under, read.torpedo.needs) == (25, True, 15)
    with pytest.raises(Refusal, match=r"row 1: 'Chance' is not a column of the attack tables. Choose from: dice, "):
        tables("Attack,Dice,Chance\ndive,d20,17\n")
