"""The verbs of the script language, each with the subcommand that it is."""

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.commands import boards, history, league, players, results, rounds, words
from wordle_cli.cli.script.verb import Verb
from wordle_cli.views.scripts import VerbsView
from wordle_cli.views.view import View

_CHANGES, _READS = True, False


@command()
def _help(app: App) -> View:
    return VerbsView([verb.form for verb in VERBS.values()])


_VERBS = (
    Verb("REGISTER", players.register, _CHANGES, names="player"),
    Verb("RENAME_PLAYER", players.rename_player, _CHANGES, old="old", new="new"),
    Verb("REMOVE_PLAYER", players.remove_player, _CHANGES, names="player"),
    Verb("ADD_WORD_TO_DICTIONARY", words.add_word, _CHANGES, word="word", difficulty="difficulty"),
    Verb("REMOVE_WORD", words.remove_word, _CHANGES, words="word"),
    Verb("IMPORT_WORDS", words.import_words, _CHANGES),
    Verb("START_NEW_WORDLE", rounds.start, _CHANGES, word="[word]"),
    Verb("GUESS", league.guess, _CHANGES, player="player", word="word"),
    Verb("END_ROUND", rounds.end, _CHANGES),
    Verb("CANCEL_ROUND", rounds.cancel_round, _CHANGES, number="[n]"),
    Verb("REOPEN_ROUND", rounds.reopen_round, _CHANGES),
    Verb("STATUS", rounds.status, _READS),
    Verb("BOARD", boards.board, _READS, player="player"),
    Verb("SHARE", boards.share, _READS, player="player"),
    Verb("STATS", boards.stats, _READS, player="player"),
    Verb("SCORECARD", results.scorecard, _READS, scope="[CUR_ROUND|ALL_TIME]"),
    Verb("RESULTS", results.results, _READS),
    Verb("HISTORY", history.history, _READS),
    Verb("HELP", _help, _READS),
)
VERBS: dict[str, Verb] = {verb.name: verb for verb in _VERBS}
