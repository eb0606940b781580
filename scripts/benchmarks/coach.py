"""The solver's advice and reviews."""

from benchmarks.timing import CLICK, WORDLE, Comparison, Work, save_session

POOR_GUESSES = ("XYLYL", "JINNI", "IMMIX", "FUZZY", "PZAZZ", "BUBBY")

COMPARISONS = {
    "analyze": Comparison(
        Work(f"{WORDLE} analyze --date 2026-01-01 --player Timer", "daily"), Work(CLICK), 25, 7
    ),
    "analyze-words": Comparison(
        Work(f"{WORDLE} analyze {' '.join(POOR_GUESSES)} --answer STERN"), Work(CLICK), 25, 7
    ),
    "solve-usual": Comparison(Work(f"{WORDLE} solve CRANE=IPIII"), Work(CLICK), 10, 11),
    "solve-blank": Comparison(Work(f"{WORDLE} solve CRANE=IIIII"), Work(CLICK), 10, 11),
    "solve-worst": Comparison(Work(f"{WORDLE} solve FUZZY=IIIII"), Work(CLICK), 50, 5),
    "solve-opening": Comparison(Work(f"{WORDLE} solve"), Work(CLICK), 10, 11),
    "solve-opening-hard": Comparison(Work(f"{WORDLE} solve --hard"), Work(CLICK), 10, 11),
    "solve-all": Comparison(Work(f"{WORDLE} solve --all --first SALET"), Work(CLICK), 300, 3),
}


def prepare() -> None:
    save_session("daily", *(f"daily {it} --date 2026-01-01 --player Timer" for it in POOR_GUESSES))
