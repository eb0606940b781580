"""What a user's list of words, names or games holds, and how it was read."""

from dataclasses import dataclass, field


@dataclass
class ListFile:
    """The parts of a file that are not entries."""

    header: str | None = None
    title: list[str] = field(default_factory=list)  # The lines above the header.
    unused_sheets: list[str] = field(default_factory=list)  # A workbook's sheets with no list.
    hidden_sheets: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # The place and the cause of each bad line.


@dataclass
class NameList(ListFile):
    names: list[str] = field(default_factory=list)


@dataclass
class WordList(ListFile):
    words: dict[str, int | None] = field(default_factory=dict)  # With any difficulty that is given.
    meanings: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)  # Where they say more than the letters.
    lacks_difficulties: bool = False  # It is a table, and no column is named difficulty.
    lacks_meanings: bool = False  # A column is unused, and none is named meaning.
