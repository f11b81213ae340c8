import json
import multiprocessing
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import puzzlelab as pl
from puzzlelab.tasks import reward


@pytest.mark.parametrize("game", pl.games())
def test_tasks_are_the_programs_and_only_a_solution_earns(game, program):
    tasks = pl.Tasks(game, size=3, seed=7)
    assert list(tasks) == program(f"export {game} --as prompts --count 3 --seed 7")
    assert pl.Tasks(game, size=10**9, seed=7)[2] == tasks[-1] == tasks[1:][1]
    for task in tasks:
        answer, question = task["answer"], task["question"]
        for reply in (answer, f"Hm.\n<answer>\n{answer}\n</answer>\nDone!", f"{question} {answer}"):
            assert tasks.score_answer(reply, task) == 1
        copies = (question, task["metadata"]["puzzle"], f"<answer>{question}</answer>")
        for reply in ("", None, 7, "\ud800", "<answer></answer>", *copies):
            assert tasks.score_answer(reply, task) == 0
    assert tasks.score_answer(tasks[0]["answer"], tasks[1]) < 0.5


@pytest.mark.parametrize("game", pl.games())
def test_a_megabyte_of_nonsense_scores_nothing(game):
    task = pl.Tasks(game, seed=1)[0]
    noise = "".join(random.Random(1).choices("0123456789 abchUDLR-:\n<>", k=1 << 20))
    for reply in (noise, "<answer>" * (1 << 17), "\0" * (1 << 20)):
        assert pl.Tasks.score_answer(reply, task) == 0


def test_a_task_is_judged_by_its_own_rules():
    task = pl.Tasks("patience", seed=1, variant="golf")[0]
    assert pl.Tasks.score_answer(task["answer"], task) == 1


def test_keywords_shape_the_puzzles_and_wrong_ones_are_refused():
    mix = {"easy": 0.5, "hard": 0.5}
    tasks = pl.Tasks("sudoku", size=6, seed=1, grade=mix)
    made = pl.generate("sudoku", count=6, seed=1, grade=mix)
    assert [task["metadata"]["puzzle"] for task in tasks] == [one["puzzle"] for one in made]
    assert "grade" in pl.Tasks("sudoku")[0]["metadata"]
    assert len(pl.Tasks("sudoku", board_size=4)[0]["answer"]) == 16
    with pytest.raises(IndexError):
        tasks[6]
    for keywords, cause in [
        ({"grde": "easy"}, "did you mean 'grade'"),
        ({"grade": "tough"}, "--grade takes"),
        ({"count": 3}, "does not apply"),
        ({"size": "3x3"}, "board_size"),
        ({"seed": -1}, "seed"),
    ]:
        with pytest.raises(pl.UsageError, match=cause):
            pl.Tasks("tiles", **keywords)
    with pytest.raises(pl.InputError, match="metadata"):
        tasks.score_answer("1", {"question": "?"})


def test_reward_takes_trls_columns_and_chats():
    rows = [*pl.Tasks("tiles", 2, seed=1).rows(chat=True), *pl.Tasks("sudoku", 1, seed=1).rows()]
    assert rows[0]["prompt"][0]["role"] == "user" and isinstance(rows[2]["prompt"], str)
    columns = {name: [row[name] for row in rows] for name in ("id", "answer", "metadata")}
    completions = [
        [{"role": "assistant", "content": f"<answer>{rows[0]['answer']}</answer>"}],
        [{"role": "assistant", "content": None}],
        rows[2]["answer"][:-9] + rows[2]["metadata"]["puzzle"][-9:],
    ]
    scores = pickle.loads(pickle.dumps(reward))(prompts=[], completions=completions, **columns)
    assert scores[:2] == [1, 0] and 0.4 < scores[2] < 0.5
    assert "illegal" in pl.Tasks.judge("UUUU", rows[0])[1]


def test_pickles_threads_and_forks_give_the_same_tasks():
    tasks = pl.Tasks("sudoku", size=40, grade="easy,medium")
    expected = list(tasks)
    assert [tasks[index] for index in range(39, -1, -1)] == expected[::-1]
    assert list(pickle.loads(pickle.dumps(tasks))) == expected
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(tasks.__getitem__, range(40))) == expected
    pl.generate("sudoku", count=500, seed=1, threads=2)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(tasks.__getitem__, range(40)).get(60) == expected


def test_verify_and_report_take_tasks_and_split_takes_counts():
    tasks = pl.Tasks("tiles", size=4, seed=1, grade="easy,hard")
    lines = [json.dumps({"id": task["id"], "responses": [task["answer"], ""]}) for task in tasks]
    Path("replies.jsonl").write_text("\n".join(lines))
    scores = pl.verify(tasks, answers="replies.jsonl")
    assert [score["score"] for score in scores] == [1, 0] * 4
    assert "Accuracy by grade" in str(pl.report(scores))
    parts = pl.split(pl.generate("sudoku", count=9, seed=1), counts={"a": "rest", "b": 2})
    assert {name: len(part) for name, part in parts.items()} == {"a": 7, "b": 2}
