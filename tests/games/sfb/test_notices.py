"""What players are told of a cloud that they may have mistyped, and of the reason for a roll."""

import pytest

from whitecell.files.numbers import Trimmed
from whitecell.games.sfb.play.moves import Moved
from whitecell.games.sfb.rules.clouds import Cloud, off_the_map, off_the_standard_map
from whitecell.games.sfb.rules.hexes import Hex
from whitecell.games.sfb.rules.rolls_due import Cover, Lock, rolls_due


def strays(*hexes):
    return [step.text.partition(": ")[2] for step in off_the_map([Cloud(hexes=hexes)], Hex(10, 10))]


def test_ip5_16_the_maps_first_hex_is_on_it_and_many_strays_are_counted():
    assert strays("0101", "1010") == []
    assert strays("1101", "1102", "1103", "1104")[0].endswith("the hex 1103 and the hex 1104")
    assert strays("1101", "1102", "1103", "1104", "1105") == ["the hex 1101, the hex 1102, the hex 1103 and 2 more"]
    assert list(off_the_standard_map([Cloud(hexes=["5050"])], [Hex(1, 1)]))


def test_a_hex_that_a_spreadsheet_may_have_cut_short_is_refused():
    with pytest.raises(ValueError, match=r"could be that hex or 450\.10.* as 450/1,"):
        Moved(name="Ajax", hex=Trimmed("450.1"))


def test_g13_331_a_roll_to_retain_says_whether_a_cloak_or_a_cloud_called_for_it():
    held = Lock(held=True, cover=Cover.NONE, number=3, turn=1)
    assert rolls_due(held, Cover.CLOAK, 3, 1).why.rule == "G13.331"
    assert rolls_due(held, Cover.CLOUD, 3, 1).why.rule == "IP5.22"
