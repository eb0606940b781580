"""What is said beside a board, and whether its tips lead back to it."""

import pytest


@pytest.fixture(autouse=True)
def league(play):
    play("add-word apple 4", "register Ada", "start --any-word", "guess Ada apple")


def test_only_the_league_has_scores(play, monkeypatch):
    monkeypatch.setenv("WORDLE_PLAYER", "Ada")
    assert "Found in 1 of 4. Score: 4." in play("board Ada --format rich")
    for line in ("daily uncut --puzzle 1", "practice banjo --challenge UE3F3ZU5"):
        assert "Score" not in play(f"{line} --format rich")


@pytest.mark.parametrize(
    ("before", "board", "after", "heading"),
    [
        ("end", "Ada", "start", "round 1"),
        ("daily uncut --puzzle 1 --player 'Bo B'", "--player 'Bo B' --puzzle 1", "status", "#1"),
        (
            "practice banjo --challenge UE3F3ZU5",
            "--practice",
            "practice crane",
            "challenge UE3F3ZU5",
        ),
        ("rename-player -- Ada -a", "-- -a", "status", "round 1"),
    ],
)
def test_the_tip_to_share_picks_out_that_board(play, monkeypatch, before, board, after, heading):
    monkeypatch.setenv("WORDLE_PLAYER", "-a")
    tip = play(before, f"--format rich board {board}").partition("Share it: wordle ")[2]
    assert play(after, tip).startswith(f"wordle-cli {heading} 1/")
