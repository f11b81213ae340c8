from pathlib import Path

import pytest

import puzzlelab as pl


@pytest.fixture(params=["sudoku", "freecell"])
def records(request):
    """With digits that are text, nested lists, and fields that first appear late."""
    if request.param == "freecell":
        return pl.solve("freecell", deals="1-12", cells=2) + pl.solve(
            "freecell", deals=9, max_nodes=1
        )
    hard = pl.generate("sudoku", count=2, seed=1, grade="hard")
    return pl.solve("sudoku", [hard[0], "." * 81]) + pl.rate("sudoku", hard, steps=True)


def same(left, right):
    def typed(rows):
        return [{name: (type(value), value) for name, value in row.items()} for row in rows]

    assert typed(left) == typed(right)


@pytest.mark.parametrize("name", ["a.jsonl", "a.jsonl.zst", "a.csv", "a.csv.gz", "a.parquet"])
def test_every_format_keeps_values_and_types(records, name):
    if name.endswith("parquet"):
        pytest.importorskip("pyarrow")
    pl.write(name, iter(records))
    same(pl.read(name), records)
    assert pl.solve(records[0]["game"], name)[0]["puzzle"] == records[0]["puzzle"]


def test_round_trip_through_pandas(records):
    pytest.importorskip("pandas")
    pl.write("a.csv", records)
    frame = pl.read("a.csv").to_pandas()
    assert frame["solution"].dtype == "string" and frame["id"].dtype == "string"
    pl.write("b.jsonl", frame)
    same(pl.read("b.jsonl"), records)
    assert len(pl.solve(records[0]["game"], frame)) == len(records)


def test_round_trip_through_duckdb(records):
    duckdb = pytest.importorskip("duckdb")
    pl.write("a.parquet", records)
    pl.write("b.jsonl", duckdb.sql("select * from 'a.parquet'"))
    same(pl.read("b.jsonl"), records)


def test_round_trip_through_hugging_face(records):
    datasets = pytest.importorskip("datasets")
    pl.write("a.jsonl", records)
    pl.write("b.jsonl", datasets.Dataset(pl.read("a.jsonl").to_arrow()))
    same(pl.read("b.jsonl"), records)


def test_types_come_from_the_manifest_where_records_name_no_game():
    pl.generate("sudoku", count=2, seed=1, fields="solution,clues", out="a.csv")
    assert [type(value) for value in next(iter(pl.read("a.csv"))).values()] == [str, int]


def test_a_damaged_file_gives_its_good_records_first(records):
    pl.write("a.jsonl", records)
    Path("a.jsonl").write_bytes(Path("a.jsonl").read_bytes()[:-20])
    good = []
    with pytest.raises(pl.InputError, match=f"a.jsonl:{len(records)}"):
        good.extend(pl.read("a.jsonl"))
    assert good == records[:-1]


def test_a_failed_write_leaves_the_earlier_file(records):
    pl.write("a.jsonl", records)
    with pytest.raises(TypeError, match="cannot hold"):
        pl.write("a.jsonl", [*records, {"puzzle": object()}])
    assert list(pl.read("a.jsonl")) == records
    with pytest.raises(pl.UsageError, match="parquet"):
        pl.write("a.xlsx", records)


def test_tasks_findings_and_replies_are_read_as_they_were_written():
    tasks = list(pl.Tasks("sudoku", size=2, seed=1))
    for rows in (tasks, pl.verify(tasks), [{"id": "1", "response": "0123"}]):
        pl.write("rows.jsonl", rows)
        same(pl.read("rows.jsonl"), rows)
    pl.write("tasks.csv", tasks)
    for task, read in zip(tasks, pl.read("tasks.csv"), strict=True):
        assert read["question"] == task["question"]
        assert pl.Tasks.score_answer(read["answer"], read) == 1
