import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.table import declare
from whitecell import SavedGame


def test_the_demo_shows_the_log_and_two_different_reports(whitecell):
    shown = whitecell("demo sf3d --dir one --seed 5").out
    whitecell("demo sf3d --dir two --seed 5")
    sides = json.loads(whitecell("status one/sf3d.whitecell --json").out)["sides"]
    one, two = ([whitecell(f"report {d}/sf3d.whitecell --side {s}").out for s in sides] for d in ("one", "two"))
    assert one == two
    assert one[0] != one[1]
    assert all(text in shown for text in (*one, whitecell("log one/sf3d.whitecell").out))


def test_a_new_process_for_each_command_matches_one_run(battle, tmp_path):
    unbroken, broken = battle(), battle()
    declare(unbroken)
    unbroken.resolve()
    for command, *words in (
        ["orders", "--side", "SDR", "--unit", "Konrad, ecm 2"],
        ["orders", "--side", "Mercs", "--unit", "Janus, ecm 3, jamming 3"],
        ["resolve"],
        ["resolve"],
    ):
        subprocess.run([sys.executable, "-m", "whitecell", command, broken.path, *words], check=True, input=b"")
    assert broken.reports("SDR") == unbroken.reports("SDR")


def test_a_game_starts_and_is_ordered_from_spreadsheets(whitecell):
    Path("forces.csv").write_text("Name;Side;ECM;Automated\nKonrad;SDR;2;\nKröte;SDR;;x\nJanus;Mercs;;\n", "cp1252")
    Path("orders.csv").write_text("Name;ECM\nkonrad;1\n")
    assert whitecell("new g forces.csv --game sf3d").status == 0
    assert "Sealed: Konrad, ECM 1." in whitecell("orders g orders.csv --side SDR").out
    assert "Kröte automated" in " ".join(whitecell("report g --side SDR").out.split())


def test_dice_are_prompted_for_and_kept_if_the_umpire_stops(whitecell, battle):
    declare(battle(real_dice=True))
    assert whitecell("resolve battle.whitecell", typed="1\n6\nback\n2\n").status == 2
    ran = whitecell("resolve battle.whitecell", typed="5\n")
    assert "Nutrocker 2, shock roll (d6)" in ran.err
    assert "Nutrocker 1, shock roll: 2 +" in ran.out
    assert "Nutrocker 2 is shocked" in ran.out


def test_orders_can_be_typed_in_secret(whitecell, battle):
    game = battle(referee=False)
    ran = whitecell("orders battle.whitecell --side Mercs", typed="Racoon, ecm 1\nJanus, ecm 4\nJanus, ecm 3\n\n\n")
    assert "cannot declare 4" in ran.out
    assert game.status("Mercs").requests[1].orders == "Janus, ECM 3; Racoon, ECM 1."


def test_with_no_referee_orders_are_not_left_on_the_screen(whitecell, battle):
    battle(referee=False)
    Path("sdr.yaml").write_text("units:\n- Konrad, ecm 2\n")
    ran = whitecell("orders battle.whitecell --side SDR sdr.yaml")
    assert ran.out.startswith("Sealed.")
    assert "Konrad" not in ran.out


def test_a_revision_says_that_it_replaces_everything(whitecell, battle):
    battle()
    whitecell("orders battle.whitecell --side Mercs --unit 'Janus, ecm 3'")
    said = " ".join(whitecell("orders battle.whitecell --side Mercs --unit 'Racoon, ecm 1'").out.split())
    assert "Janus, no EW; Racoon, ECM 1. These replace all the earlier orders." in said


def test_an_override_and_a_rewind_show_in_the_log_and_verify(whitecell, battle):
    game = battle()
    declare(game)
    game.resolve()
    whitecell("override battle.whitecell --roll 'nutrocker 2' --dice 1 --reason 'cocked die'")
    whitecell("rewind battle.whitecell --to 4 --reason 'forgot an overrun'")
    log = " ".join(whitecell("log battle.whitecell").out.split())
    assert "6. override roll SET ASIDE - Override: " in log
    assert "7. rewind - Rewind: go back to a point in Turn 1, action. Reason: forgot an overrun" in log
    assert whitecell("verify battle.whitecell").status == 0
    assert whitecell("verify battle.whitecell --receipt 1-abc").status == 1


def test_a_whole_report_can_be_rewritten_from_its_body(whitecell, battle):
    game = battle()
    Path("text").write_text(whitecell("report battle.whitecell --side SDR --body").out.replace("Konrad", "Kommandant"))
    before = whitecell("report battle.whitecell --side SDR --body").out
    whitecell("override battle.whitecell --report SDR --text text --reason flavour")
    assert whitecell("report battle.whitecell --side SDR --body").out == before.replace("Konrad", "Kommandant")
    assert game.report("SDR").withdraws == (1,)


def test_ending_is_confirmed_at_a_terminal(whitecell, battle):
    battle()
    whitecell("end battle.whitecell", typed="n\n")
    assert not SavedGame("battle.whitecell").status().ended


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("orders FILE --side Mercenaries --none", "Did you mean Mercs?"),
        ("orders FILE --side SDR", "No orders are given"),
        ("orders FILE --side SDR --same --none", "different ways"),
        ("orders FILE --side SDR --unit 'Konrad, ecm 3'", "--unit 'Konrad, ecm 3': Konrad has ECM 2"),
        ("resolve FILE", "awaited from SDR and Mercs"),
        ("resolve FILE --prevue", "Did you mean --preview?"),
        ("resolve FILE --take-back", "No step is waiting"),
        ("event FILE lots Janus", "Did you mean lost?"),
        ("event FILE lost Janus", "by is missing"),
        ("event FILE lost Janus overrun", "EW1"),
        ("override FILE --reason x", "not clear what to override"),
        ("override FILE --set turn=2", "--reason"),
        ("override FILE --roll 1 --dice 1 --reason x", "rolled no dice"),
        ("message FILE hello", "who this message is from"),
        ("message FILE '\x1b[2J' --to all", "control character"),
        ("report FILE --side SDR --number 9", "no report 9"),
        ("release FILE", "is in draft"),
        ("agree FILE --side SDR", "Nothing is proposed"),
        ("new FILE --sample sf3d", "already there"),
        ("status missing.whitecell", "no such game"),
    ],
)
def test_bad_input_exits_2_and_changes_nothing(whitecell, battle, line, message):
    path = battle().path
    before = path.read_bytes()
    ran = whitecell(line.replace("FILE", path.name))
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
    assert path.read_bytes() == before
