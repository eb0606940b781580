"""A bot that plays one round by taking the solver's advice. Run it with: python bot.py"""

from wordle_cli import League, solve

WORDS = ["CRANE", "CRATE", "GRACE", "REACT", "SLATE", "TRACE", "TRADE"]


def main() -> None:
    league = League()  # It is only in memory, so no session file is touched.
    league.import_words(WORDS)
    league.register("Bot")
    league.start(seed=1)

    board = league.board("Bot")
    while board.status == "playing":
        advice = solve(board.rows, answers=WORDS)
        board = league.guess("Bot", advice.best[0].word)
        print(board.rows[-1].word, board.rows[-1].hints)
    print(f"The bot {board.status}, and scored {board.score}.")


if __name__ == "__main__":
    main()
