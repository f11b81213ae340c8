"""Variant Sudoku from Python."""

import pickle

import puzzlelab as pl


def test_a_generated_variant_keeps_its_rules_through_records_and_links() -> None:
    (made,) = pl.generate("sudoku", variant=["killer", "thermo"], size=6, count=1, seed=1)
    assert pl.verify(made, deep=True)["outcome"] == "confirmed"
    assert pl.solve("sudoku", made)["solutions"] == 1
    assert pl.solve("sudoku", made["puzzle"], constraints=made["constraints"])["solutions"] == 1
    link = pl.export("sudoku", [made], as_="fpuzzles")
    assert isinstance(link, bytes)
    assert pl.solve("sudoku", link.decode())["solution"] == made["solution"]


def test_an_fpuzzles_object_may_be_a_dict() -> None:
    puzzle = {"size": 4, "grid": [[{}] * 4] * 4, "diagonal+": True, "diagonal-": True}
    assert pl.solve("sudoku", puzzle, limit=0)["solutions"] == 48


def test_a_state_keeps_its_rules() -> None:
    state = pickle.loads(pickle.dumps(pl.State("sudoku", ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4")))
    assert [move for move in state.legal_moves() if move.startswith("r1c1=")] == ["r1c1=1"]
