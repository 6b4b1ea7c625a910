import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whitecell import Refusal, ask
from whitecell.files.model_fields import rosters_of
from whitecell.files.roster import rosters_in
from whitecell.files.yaml_text import parse_yaml
from whitecell.umpire.house_rules import shipped_setup
from whitecell.umpire.registry import game_named

EXPECTED = {"ecm": {"side": "Söldner", "rating": 1}, "jamming": {"side": "Söldner", "rating": 3}}
CSV = "name,side,ecm,jamming\nKonrad,SDR,2,\nJanus,Söldner,3,3\n"
YAML = "units:\n- {name: Konrad, side: SDR, ecm: 2}\n- {name: Janus, side: Söldner, ecm: 3, jamming: 3}\n"


@pytest.fixture
def contest(tmp_path):
    def from_file(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return ask("sf3d", "contest", tmp_path / name).result["surface"]

    return from_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("name", "text"), [("a.csv", CSV), ("a.yaml", YAML)])
def test_any_usual_encoding_and_line_ending(contest, name, text, encoding):
    assert contest(name, text.replace("\n", "\r\n").encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        CSV.replace(",", ";"),
        CSV.replace(",", "\t"),
        "sep=;\n" + CSV.replace(",", ";"),
        "Order of battle, by side\n\n" + CSV.replace("\n", ",\n,,,,\n"),
        " NAME , Side,ECM ,JAMMING,Notes\n Konrad , SDR , 2.0 ,,old\nJanus,Söldner,+3,03,\n",
        CSV + "name,side,ecm,jamming\n",
    ],
)
def test_a_roster_as_people_save_it(contest, text):
    assert contest("a.CSV", text) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "---\nUnits:\n  Konrad: {Side: SDR, ECM: 2}\n  Janus: {side: Söldner, ecm: 3, jamming: 3, lost: }\n...\n",
        "unit:\n- Konrad, side SDR, ecm 2\n- Janus, side=Söldner, ECM=3, jamming=3\n",
        '{\n\t"units": [{"name": "\\ud83d\\ude80", "side": "SDR", "ecm": "\uff12", "lost": null},'
        ' {"side": "S\\u00f6ldner", "ecm": 3, "jamming": 3}]}',
    ],
)
def test_yaml_and_json_as_people_type_them(contest, text):
    assert contest("a.txt", text) == EXPECTED


def test_a_workbook_with_a_title_and_a_cover_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Forces")
    for row in (["The quarry"], [], ["Name", "Side", "ECM", "Jamming"], [101, "SDR", 2], ["Janus", "Söldner", 3, 3]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert ask("sf3d", "contest", tmp_path / "a.xlsx").result["surface"] == EXPECTED
    sheet["C5"] = "#DIV/0!"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(Refusal, match="Forces, row 5: ecm must be a whole number, not '#DIV/0!'"):
        ask("sf3d", "contest", tmp_path / "a.xlsx")


def test_a_cell_merged_down_belongs_to_each_row(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Side", "ECM"], ["SDR", 1], [None, 3], ["Mercs", 1]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(tmp_path / "a.xlsx")
    assert ask("sf3d", "contest", tmp_path / "a.xlsx").result["surface"]["ecm"] == {"side": "SDR", "rating": 2}


def test_values_are_kept_as_typed():
    assert parse_yaml("{a: 0214, b: '12:30', c: NO, d: 'null'}", "f").data == {
        "a": "0214",
        "b": "12:30",
        "c": "NO",
        "d": "null",
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "a.yaml",
            YAML.replace("jamming", "jaming"),
            "a.yaml, line 3: 'jaming' is not known here. Did you mean jamming",
        ),
        ("a.yaml", YAML.replace("ecm: 2", "ecm: two"), "line 2: ecm must be a whole number, not 'two'"),
        ("a.yaml", YAML.replace("ecm: 2", "ecm: 2, ECM: 1"), "line 2: 'ECM' is given twice"),
        ("a.yaml", YAML + "units: []", "line 4: 'units' is given twice"),
        ("a.yaml", YAML.replace("side: SDR, ", ""), "line 2: side is missing"),
        (
            "a.yaml",
            YAML.replace("ecm: 3", "arena: depe"),
            "line 3: 'depe' is not a choice for arena. Did you mean deep",
        ),
        ("a.yaml", YAML + "- {side: Third}", "line 4: 'Third' would be a third side"),
        ("a.yaml", "units: &a [*a]", "Aliases"),
        ("a.yaml", YAML + "---\n" + YAML, "line 5: A second document"),
        ("a.yaml", "units:\n\t- x", "line 2: This cannot be read as YAML"),
        ("a.yaml", "units: " + "[" * 60 + "]" * 60, "limit of 50 levels"),
        ("a.json", '// ours\n{\n"units": []}', "Start a comment with #"),
        ("a.yaml", "- a list", "not a set of named fields"),
        ("a.yaml", 'units: [{side: "\\e[2J"}]', "control character"),
        ("a.yaml", "units: [{side: A, ecm: " + "9" * 9000 + "}]", "ecm must be"),
        ("a.yaml", "units: [{side: A, ecm: .nan}]", "whole number"),
        ("a.yaml", "units: ['Konrad ecm 2, side SDR']", "Put a comma before each field"),
        (
            "a.csv",
            CSV.replace("jamming", "jaming"),
            "a.csv, row 1: 'jaming' is not a column that is read. Did you mean",
        ),
        ("a.csv", CSV.replace("3,3", "3,3,3"), "row 3: '3' is in a column with no name"),
        ("a.csv", "Konrad,SDR,2", "No row names the columns"),
        ("a.xlsx", CSV, "cannot be read as a spreadsheet"),
    ],
    ids=lambda value: value[:40],
)
def test_a_fault_is_named_with_its_place(contest, name, text, message):
    with pytest.raises(Refusal) as refusal:
        contest(name, text)
    assert message in str(refusal.value)


WORDS = st.sampled_from(["units", "side", "ecm", "countering", "arena", "name", "deep", "2", "A", "", "a=b, ecm"])
JUNK = st.recursive(
    WORDS | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@given(JUNK)
def test_any_input_is_answered_or_refused(units):
    try:
        said = ask("sf3d", "contest", {"units": units}).headline
    except Refusal as refusal:
        said = refusal.advice
    assert said


def test_the_rosters_of_several_files_are_joined_and_keep_their_places(whitecell, tmp_path):
    (tmp_path / "a.csv").write_text("side,ecm\nSDR,2\n")
    (tmp_path / "b.yaml").write_text("Units:\n- {side: Mercs, ecm: 3}\n")
    assert whitecell("sf3d contest a.csv b.yaml").out.startswith("ECM 1 to Mercs")
    (tmp_path / "a.csv").write_text("side,ecm\nSDR,two\n")
    assert "a.csv, row 2" in whitecell("sf3d contest b.yaml a.csv").err


def test_every_unknown_column_is_named_at_once(contest):
    with pytest.raises(Refusal) as refused:
        contest("a.csv", "name,side,jaming,Crew\nKonrad,SDR,2,Otto\n")
    assert "'jaming' and 'Crew' are not columns that are read. Did you mean jamming for 'jaming'?" in str(refused.value)
    assert "The columns are: name, side, " in str(refused.value)


@pytest.mark.parametrize("name", ["cas", "sf3d", "t2k", "thunder"])
def test_a_label_on_the_start_page_can_head_its_column(name):
    game = game_named(name)
    labels, scenario = game.screens().scenario_hints(shipped_setup(game)).labels, game.play().scenario
    for roster, record in rosters_of(scenario).items():
        header = [labels.get(f"{roster}.{field}", labels.get(field, field)) for field in record.model_fields]
        read = rosters_in([("a.csv", [header, [f"cell {at}" for at in range(len(header))]])], "a.csv", scenario)
        assert list(read.fields[roster][0]) == list(record.model_fields)


@pytest.mark.parametrize(("listed", "means"), [(["all"], "all"), (["None"], [])])
def test_a_word_for_a_whole_list_can_be_in_brackets(listed, means):
    strike = {"ships": ["Ohio"], "flights": [{"planes": 2, "attack": "Dive bombers"}]}
    first, second = (ask("cas", "strike", strike | {"book": book}) for book in (listed, means))
    assert (first.headline, first.working) == (second.headline, second.working)
