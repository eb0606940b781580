"""State to plain data and back. docs/session-file.md describes the format."""

from typing import Any

from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.daily import ATTEMPTS, FIRST_DAY, LETTERS, Daily, DailyGame
from wordle_cli.domain.deck import Deck
from wordle_cli.domain.dictionary import BUILTIN, Action, Dictionary, Edit
from wordle_cli.domain.league import League
from wordle_cli.domain.players import Roster, parse_name
from wordle_cli.domain.ports import Lexicon
from wordle_cli.domain.round import Round
from wordle_cli.domain.state import State
from wordle_cli.domain.words import DIFFICULTIES
from wordle_cli.errors import Refusal
from wordle_cli.storage import checks
from wordle_cli.storage.checks import Damaged, fields, require

FORMAT = "wordle-cli"
VERSION = 1

Document = dict[str, Any]


class Foreign(Exception):
    """The document is some other program's."""


class TooNew(Exception):
    """The document is from a later release. The argument is its version."""


def to_document(state: State) -> Document:
    league = state.league
    return {
        "format": FORMAT,
        "version": VERSION,
        "players": list(league.roster.names),
        "dictionary": [
            {
                "round": edit.round,
                "action": edit.action.value,
                "difficulty": edit.difficulty,
                "words": edit.words,
            }
            for edit in league.dictionary.merged_edits()
        ],
        "used_answers": sorted(league.deck.used),
        "rounds": [
            {
                "date": round.day.isoformat(),
                "answer": round.puzzle.answer,
                "attempts": round.puzzle.attempts,
                "hard": round.puzzle.hard,
                "any_word": round.puzzle.any_word,
                "open": round.is_open,
                "boards": list(round.guesses),
            }
            for round in league.rounds
        ],
        "daily": [
            {
                "player": game.player,
                "date": game.day.isoformat(),
                "answer": game.answer,
                "hard": game.hard,
                "archive": game.archive,
                "guesses": game.guesses,
            }
            for game in state.daily.games
        ],
    }


def from_document(document: object, lexicon: Lexicon) -> State:
    """Raises Foreign, TooNew or Damaged. The state shares no list with the document."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Foreign
    version = document.get("version")
    if type(version) is int and version > VERSION:
        raise TooNew(version)
    require(version == VERSION, "it has no valid version")

    _, _, players, edits, used, rounds, games = fields(
        document,
        "the session",
        format=str,
        version=int,
        players=list,
        dictionary=list,
        used_answers=list,
        rounds=list,
        daily=list,
    )
    try:
        return State(_league(players, edits, used, rounds, lexicon), _daily(games, lexicon))
    except Refusal as refusal:
        raise Damaged(f"it has a player whom the rules refuse: {refusal.message}") from None


def _league(
    players: list[Any], edits: list[Any], used: list[Any], rounds: list[Any], lexicon: Lexicon
) -> League:
    require(checks.only_text(players), "a player's name is not text")
    require(checks.only_text(used) and all(map(checks.is_word, used)), "a used answer is no word")
    league = League(
        Roster(players),
        Dictionary(lexicon, [_edit(edit, number) for number, edit in enumerate(edits, 1)]),
        Deck(used),
        [_round(round, number, len(players)) for number, round in enumerate(rounds, 1)],
    )
    stamps = [1, *(edit.round for edit in league.dictionary.edits), len(rounds) + 1]
    require(stamps == sorted(stamps), "the dictionary's edits are out of order")
    require(not any(round.is_open for round in league.rounds[:-1]), "an old round is still open")
    return league


def _edit(record: object, number: int) -> Edit:
    where = f"dictionary edit {number}"
    round, action, difficulty, words = fields(
        record, where, round=int, action=str, difficulty=(int, type(None)), words=str
    )
    require(action in list(Action), f"{where} has an unknown action")
    require(difficulty is None or difficulty in DIFFICULTIES, f"{where} has a bad difficulty")
    require(words == BUILTIN or checks.are_words_of_one_length(words), f"{where} has a bad word")
    return Edit(round, Action(action), difficulty, words)


def _round(record: object, number: int, seats: int) -> Round:
    where = f"round {number}"
    day, answer, attempts, hard, any_word, is_open, boards = fields(
        record,
        where,
        date=str,
        answer=str,
        attempts=int,
        hard=bool,
        any_word=bool,
        open=bool,
        boards=list,
    )
    require(checks.is_word(answer), f"{where} has a bad answer")
    require(attempts in DIFFICULTIES, f"{where} has a bad number of attempts")
    require(len(boards) <= seats, f"{where} has more boards than there are players")
    puzzle = Puzzle(answer, attempts, hard, any_word)
    require(checks.are_boards(boards, puzzle), f"{where} has an impossible board")
    return Round(number, checks.day(day, where), puzzle, list(boards), is_open)


def _daily(records: list[Any], lexicon: Lexicon) -> Daily:
    daily = Daily(lexicon, [_game(record, number) for number, record in enumerate(records, 1)])
    require(len(daily.games) == len(records), "a player has two daily games on one date")
    return daily


def _game(record: object, number: int) -> DailyGame:
    where = f"daily game {number}"
    player, day, answer, hard, archive, guesses = fields(
        record, where, player=str, date=str, answer=str, hard=bool, archive=bool, guesses=str
    )
    game = DailyGame(parse_name(player), checks.day(day, where), answer, hard, archive, guesses)
    require(game.day >= FIRST_DAY, f"{where} is from before the first puzzle")
    require(checks.is_word(answer) and len(answer) == LETTERS, f"{where} has a bad answer")
    require(
        guesses and checks.are_boards([guesses], Puzzle(answer, ATTEMPTS)),
        f"{where} has an impossible board",
    )
    return game
