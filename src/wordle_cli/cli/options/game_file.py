"""The options for a file of games that were played elsewhere."""

from typing import NamedTuple

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.options.columns import ColumnPairs, column_option, sheet_option
from wordle_cli.cli.options.common import encoding_option, non_script_option
from wordle_cli.readers.typed_game import TypedGame
from wordle_cli.views.files import games_left_out


class GameFile(NamedTuple):
    """How to read a file of games."""

    app: App
    columns: ColumnPairs
    sheets: tuple[str, ...]
    keep_going: bool
    encoding: str

    @property
    def has_options(self) -> bool:
        """Whether the user gave any that make no sense without a file."""
        return bool(self.columns or self.sheets or self.keep_going)

    def read(self, path: str, *, dated: bool = False) -> list[TypedGame]:
        """Return the games, oldest first. If `dated`, each must have a date or a puzzle number."""
        from wordle_cli.readers.game_list import read_games  # Slow to import.

        with opened(path, self.encoding) as source:
            games = read_games(source, self.columns, self.sheets, keep_going=self.keep_going)
        if dated:
            games.check_dates()
        self.app.printer.add_notice(games_left_out(games.notes))
        return games


# The command receives these as `game_file`.
game_file_options = bundle(
    "game_file",
    GameFile,
    column_option("guess", "answer", "date", "puzzle"),
    sheet_option,
    non_script_option("--keep-going", is_flag=True, help="Skip bad lines, and use the rest."),
    encoding_option,
)
