from random import Random

import pytest

from tests.files.parsers import PARSERS, is_taken, mangled


@pytest.mark.parametrize("name", PARSERS)
def test_mangled_text_is_read_soundly_or_refused(name):
    parser, random = PARSERS[name], Random(1)
    assert all(is_taken(parser, text) for text in parser.examples)
    assert {is_taken(parser, mangled(parser.examples, random)) for _ in range(150)} == {True, False}
