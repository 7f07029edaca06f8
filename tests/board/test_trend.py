from tests.support.boards import plain_suite, run, scripted
from twinbench import report


def test_runs_are_shown_in_turn_and_not_merged():
    runs = [
        run("mon", scripted("a", 2)),
        run("tue", scripted("a", 6)),
        run("wed", scripted("a", 1), suite=plain_suite(10)),
    ]
    board = report(runs, trend=True)
    points = [
        (each["run"], each["fabricated"]["k"], each["pages_worse"]) for each in board.to_dict()["trend"]
    ]
    assert points == [("mon", 2, None), ("tue", 6, 4), ("wed", 1, None)]
    assert [row.fabricated.n for row in board.rows] == [10]
    assert "The pages changed at wed" in board.render()
    assert [record["run"] for record in board.records()] == ["mon", "tue", "wed"]
    section = board.render("html").partition('<section id="trend">')[2].partition("</section>")[0]
    assert "<svg" in section
    assert "30.0% (6/20" in section
