"""The solver's commands."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options import INPUT_FILE, command, encoding_option
from wordle_cli.cli.subject import LeagueSubject, Subject, with_subject
from wordle_cli.domain.hints import HINTS, Row
from wordle_cli.domain.ports import CLASSIC_LENGTH
from wordle_cli.domain.share import require_finished
from wordle_cli.domain.words import is_letters
from wordle_cli.errors import Refusal


@command()
@with_subject
def analyze(app: App, subject: Subject) -> None:
    """Review a finished game: skill, luck and better guesses.

    \b
    Examples:
      wordle analyze
      wordle analyze Ada --round 3
    """
    from wordle_cli.cli.coach import Words, coach

    board = subject.board()
    require_finished(board)
    if board.answer is None:
        raise Refusal(
            "Not finished",
            f"Round {board.number} is still open, and a review would give its answer away. "
            "Try again after `wordle end`.",
        )
    if isinstance(subject, LeagueSubject):
        entries = subject.league.entries_of(subject.league.round(board.number))
        words = Words(sorted({board.answer, *filter(entries.get, entries)}), entries)
    else:
        words = Words(
            sorted({board.answer, *app.lexicon.answers(CLASSIC_LENGTH)}),
            app.lexicon.guesses(CLASSIC_LENGTH),
        )
    with coach(app.lexicon, words, board.hard) as reviewer:
        report = reviewer.review(board.player, board.rows, board.answer)
    app.show(report)


def _clues(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> list[Row]:
    clues = []
    for text in texts:
        word, _equals, hints = text.partition("=")
        if not is_letters(word + hints) or len(word) != len(hints) or {*hints.upper()} - {*HINTS}:
            raise click.BadParameter(
                f"{text!r} must be a word, =, and C, P or I for each letter, as in CRANE=IPIIC."
            )
        clues.append(Row(word.upper(), hints.upper()))
    return clues


@command()
@click.argument("clues", metavar="[GUESS=HINTS]...", nargs=-1, callback=_clues)
@click.option("--answers", type=INPUT_FILE, metavar="FILE", help="The possible answers.")
@click.option("--guesses", type=INPUT_FILE, metavar="FILE", help="The other words to guess with.")
@click.option("--hard", is_flag=True, help="Suggest only guesses that hard mode accepts.")
@click.option("--all", "play_all", is_flag=True, help="Play every answer to its end.")
@click.option("--first", metavar="WORD", help="With --all, open with this word.")
@encoding_option
def solve(
    app: App,
    clues: list[Row],
    answers: str | None,
    guesses: str | None,
    hard: bool,
    play_all: bool,
    first: str | None,
    encoding: str,
) -> None:
    """List the words that fit, and the best next guesses.

    It helps with any Wordle. A hint is C for the right place, P for another place and I for an
    incorrect letter.

    \b
    Examples:
      wordle solve CRANE=IPIII SKIRT=CPCCI
      wordle solve --all --first SALET
    """
    from wordle_cli.cli.coach import coach, words_from

    if play_all and clues:
        raise click.UsageError("--all plays from the start, so it takes no GUESS=HINTS.")
    if first is not None and not play_all:
        raise click.UsageError("--first goes with --all.")
    words = words_from(app.lexicon, answers, guesses, encoding)
    letters = len(words.answers[0])
    for clue in clues:
        if len(clue.word) != letters:
            raise click.UsageError(f"{clue.word} does not have the answers' {letters} letters.")
    with coach(app.lexicon, words, hard) as solver:
        report = solver.play_all(first) if play_all else solver.solve(clues)
    app.show(report)
