import copy
import pickle
import random

import pytest

import puzzlelab as pl


@pytest.mark.parametrize("game", pl.games())
def test_any_position_can_be_copied_and_labelled(game):
    (record,) = pl.generate(game, count=1, seed=5, **({"size": "3x3"} if game == "tiles" else {}))
    start = state = pl.State(record)
    moves = start.moves_of(record["solution"])
    for number, move in enumerate(moves):
        assert move in state.legal_moves() and not state.won
        state = state.apply(move)
        if number % 9 == 0 or state.won:
            again = pickle.loads(pickle.dumps(state))
            assert again == state == copy.deepcopy(state) and len({again, state}) == 1
            assert again.legal_moves() == state.legal_moves()
            label = state.label()
            assert label["winnable"] and (state.won or label["best_move"] in state.legal_moves())
    assert state.won and start.puzzle == record["puzzle"] and state.label()["distance"] == 0


def test_the_best_move_comes_one_nearer():
    state = pl.State("tiles", "8 6 7/2 5 4/3 0 1")
    for _ in range(10):
        state = state.apply(random.Random(state.puzzle).choice(state.legal_moves()))
        label = state.label()
        assert label["optimal"]
        assert state.apply(label["best_move"]).label()["distance"] == label["distance"] - 1


def test_rules_belong_to_the_position():
    state = pl.State("freecell", deals=11982, cells=5)
    assert state != pl.State("freecell", deals=11982)
    assert pickle.loads(pickle.dumps(state)).label()["winnable"]
    assert pl.State("freecell", deals=11982).label()["winnable"] is False
    assert state.label(max_nodes=1)["winnable"] is None


@pytest.mark.parametrize("game", pl.games())
@pytest.mark.parametrize("move", ["", "zz", "9" * 10**6, "\0", "\udcff"], ids=len)
def test_an_illegal_move_is_refused_briefly(game, move):
    state = pl.State(
        pl.generate(game, count=1, seed=5, **({"size": "3x3"} if game == "tiles" else {}))[0]
    )
    with pytest.raises(pl.InputError) as refusal:
        state.apply(move)
    assert 0 < len(str(refusal.value)) < 400
