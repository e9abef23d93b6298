import json

import pytest

from generator.base.resources import starter_names


@pytest.mark.parametrize("name", starter_names())
def test_a_new_game_from_a_starter_has_nothing_to_mend(cheesepress, name):
    assert cheesepress("new", "mine", "--from", name).status == 0
    ran = cheesepress("check", "mine", "--strict", "--json")
    assert (ran.status, json.loads(ran.out)) == (0, [])
