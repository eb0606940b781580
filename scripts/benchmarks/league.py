"""Guesses, scripts and tables, in new sessions and in very large ones."""

import itertools
import random
import shutil
import string
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from benchmarks.timing import CLICK, WORDLE, Comparison, Work, save_session
from wordle_cli.domain.series import Series
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.practice import Practice, PracticeRequest
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.session import FileSession

PLAYERS = 300
GUESS = f"{WORDLE} guess Timer crane"
KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIP3uQw1AvVfe6sGGzZeQAz0PBvkJqIBufObnF6t8fVAp"
FINGERPRINT = "SHA256:q0oLjszuVWVqQVJDHQeUZW7h9SVbFIZJx54l1aJFJco"
REMOTE_GUESS = f"SSH_ORIGINAL_COMMAND='guess crane' {WORDLE} remote {FINGERPRINT}"
PRACTICE = f"{WORDLE} practice crane --player Timer"
STATS = f"{WORDLE} stats --times --player Timer"
DEFAULT_PLACE = 'WORDLE_SESSION= HOME="$PWD" XDG_DATA_HOME="$PWD"'  # It costs an import.
RUN = f"{WORDLE} run 100000.txt"
COMPARISONS = {
    "guess": Comparison(Work(GUESS, "new"), Work(CLICK), None, 41),
    "guess-default": Comparison(Work(f"{DEFAULT_PLACE} {GUESS}", "new"), Work(CLICK), None, 41),
    "guess-remote": Comparison(Work(REMOTE_GUESS, "invited"), Work(GUESS, "invited"), 1.2, 41),
    "run": Comparison(Work(RUN), Work(CLICK), None, 7),
    "run-refused": Comparison(
        Work(f"{WORDLE} run refused.txt"), Work(f"{WORDLE} run accepted.txt"), 3, 7
    ),
    "run-piped": Comparison(Work(f"cat 100000.txt | {WORDLE} run -"), Work(RUN), 2, 7),
    "run-million": Comparison(
        Work(f"{WORDLE} run 1000000.txt"), Work(RUN), 12, 3, shows_memory=True
    ),
    "run-million-json": Comparison(
        Work(f"{WORDLE} run 1000000.txt --json"), Work(f"{RUN} --json"), 12, 3, shows_memory=True
    ),
    "guess-year": Comparison(Work(GUESS, "year"), Work(GUESS, "new"), 1.5, 21),
    "guess-three-years": Comparison(Work(GUESS, "three-years"), Work(GUESS, "new"), None, 21),
    "results-three-years": Comparison(
        Work(f"{WORDLE} results", "three-years"), Work(CLICK), None, 7
    ),
    "guess-dailies": Comparison(Work(GUESS, "dailies"), Work(GUESS, "new"), 2, 21),
    "guess-times": Comparison(Work(GUESS, "times"), Work(GUESS, "new"), 2, 21),
    "stats-times": Comparison(Work(STATS, "times"), Work(GUESS, "new"), 2, 21),
    "guess-keys": Comparison(
        Work(f"{GUESS} --id new", "keys"), Work(f"{GUESS} --id new", "no-keys"), 1.2, 41
    ),
    "practice": Comparison(Work(PRACTICE, "practice"), Work(PRACTICE), 2, 21),
    "results-csv": Comparison(
        Work(f"{WORDLE} results --by board --format csv", "year"), Work(CLICK), 25, 7
    ),
    "scorecard-year": Comparison(
        Work(f"{WORDLE} scorecard all-time", "year"), Work(GUESS, "new"), 3.5, 21
    ),
    "guess-dictionary": Comparison(Work(GUESS, "dictionary"), Work(GUESS, "new"), 2, 21),
    "guess-meanings": Comparison(Work(GUESS, "meanings"), Work(GUESS, "new"), 2, 21),
}


def league_script(guesses: int) -> Iterator[str]:
    """Every player wins every round at the fourth attempt, after three random words."""
    chance = random.Random(1)
    words = BuiltinLexicon().answers(5)
    yield from (f"ADD_WORD_TO_DICTIONARY {word} 6" for word in words)
    yield from (f"REGISTER player{number}" for number in range(PLAYERS))
    while guesses > 0:
        answer = chance.choice(words)
        yield f"START_NEW_WORDLE {answer}"
        for turn, number in itertools.islice(itertools.product(range(4), range(PLAYERS)), guesses):
            yield f"GUESS player{number} {answer if turn == 3 else chance.choice(words)}"
        guesses -= 4 * PLAYERS


def keyed_script(*, keys: bool) -> Iterator[str]:
    """The same 10,000 guesses, each with a key as long as a chat's message id, or with none."""
    for number, line in enumerate(league_script(10_000)):
        yield f"{line} --id {number:032x}" if keys and line.startswith("GUESS") else line


def crowd_script(guesser: str) -> Iterator[str]:
    """3,000 players register, and then one guess is sent under each of 3,000 names."""
    yield from ("ADD_WORD_TO_DICTIONARY apple 6", "START_NEW_WORDLE")
    yield from (f"REGISTER player{number}" for number in range(3000))
    yield from (f"GUESS {guesser}{number} apple" for number in range(3000))


def vocabulary_list() -> Iterator[str]:
    """20,000 Spanish-looking words of five letters, each with a meaning of about 80 characters."""
    chance, meaning_words = random.Random(1), BuiltinLexicon().answers(6)
    words = {"".join(chance.choices("AÁBCDEILMNÑOPRSTU", k=5)) for _ in range(21_000)}
    yield "word,meaning"
    for word in sorted(words)[:20_000]:
        yield f"{word},{' '.join(chance.sample(meaning_words, 12)).lower()}"


def add_solo_games(daily: int, practice: int) -> None:
    """Each has up to six random guesses. Commands would take an hour to play so many."""
    lexicon, chance = BuiltinLexicon(), random.Random(1)
    with FileSession("session.json").transaction() as transaction:
        state = transaction.state.solo
        days = (
            (f"player{n // 250}", Series.DAILY.first_day + timedelta(n % 250)) for n in range(daily)
        )
        dailies = (Daily(player, day, day) for player, day in days)
        drawn = (PracticeRequest().to_play(state, "Timer") for _ in range(practice))
        games: Iterator[Daily | Practice] = itertools.chain(dailies, drawn)
        for game in games:
            for word in chance.sample(lexicon.answers(5), 6):
                if game.guess(state, word).is_finished:
                    break
        transaction.save()


def times_games() -> Iterator[str]:
    """2,000 games, each won at the third to the sixth attempt."""
    chance, words = random.Random(1), BuiltinLexicon().answers(5)
    for number in range(2000):
        yield f"Wordle {number}: {' '.join(chance.sample(words, chance.randint(3, 6)))}"


def big_word_list() -> set[str]:
    """Random words, with lengths spread about as in English."""
    chance = random.Random(1)
    words: set[str] = set()
    while len(words) < 370_000:
        length = round(chance.triangular(2, 18, 9))
        words.add("".join(chance.choices(string.ascii_uppercase, k=length)))
    return words


def prepare() -> None:
    for guesses in (100_000, 1_000_000, 4 * PLAYERS * 365, 4 * PLAYERS * 365 * 3):
        Path(f"{guesses}.txt").write_text("\n".join(league_script(guesses)))
    Path("words.txt").write_text("\n".join(sorted(big_word_list())))
    for name, keys in (("keys", True), ("no-keys", False)):
        Path(f"{name}.txt").write_text("\n".join(keyed_script(keys=keys)))
    for name, guesser in (("accepted", "player"), ("refused", "stranger")):
        Path(f"{name}.txt").write_text("\n".join(crowd_script(guesser)))
    Path("meanings.csv").write_text("\n".join(vocabulary_list()), encoding="utf-8")
    Path("times.txt").write_text("\n".join(times_games()))
    Path("timer.pub").write_text(KEY)
    opening = ["add-word apple 6", "add-word crane 6", "register Timer", "start --word apple"]
    sessions = {
        "new": opening,
        "invited": [*opening, "invite Timer timer.pub"],
        "year": [f"run {4 * PLAYERS * 365}.txt", *opening],
        "three-years": [f"run {4 * PLAYERS * 365 * 3}.txt", *opening],
        "times": ["record --from times.txt --player Timer --no-hard", *opening],
        "keys": ["run keys.txt", *opening],
        "no-keys": ["run no-keys.txt", *opening],
        "dictionary": ["import-words words.txt", *opening],
        "meanings": ["import-words meanings.csv --language es", *opening],
    }
    for name, commands in sessions.items():
        save_session(name, *commands)
    for name, daily, practice in (("dailies", 5000, 0), ("practice", 0, 5000)):
        shutil.copy("new.json", "session.json")
        shutil.rmtree("session.json.backups")
        add_solo_games(daily, practice)
        shutil.copy("session.json", f"{name}.json")
