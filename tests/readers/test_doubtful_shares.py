"""A tally counts only what is certainly a game, and knows who played it."""

import json

import pytest
from bad_input import bad_input
from benchmarks.chats import WRITERS, Said
from chat_reading import ADA, BO, MISS, OTHER, SHARE, WIN, games, read, skipped
from hypothesis import given, settings
from hypothesis import strategies as st

CHATS = [it for it in WRITERS if it not in ("scores", "wide", "workbook")]
GAMES = [
    Said(name, f"Wordle {puzzle:,} 2/6\n\n{MISS}\n{WIN}", puzzle)
    for puzzle in (1499, 1500)
    for name in ("Ada", "Bo")
]
NOISE = [
    'so "close", again',
    "it's Wordle time",
    "Did you see Cy's Wordle 1,501 1/6?",
    *(f"{start}{OTHER}{end}" for start, end in [("Loved “", "”"), ("A aimé « ", "\nbien »")]),
    f"„{OTHER}“ gefällt mir",
    f"「{OTHER}」にいいね",
    f">>> from Cy\n{OTHER}",
    "> " + OTHER.replace("\n", "\n> "),
    f"Worldle #1168 1/6\n{WIN}",
    f"Scoredle 1/6\n{WIN}",
    f"wordle-cli round 7 1/6\n{WIN}",
]


@settings(max_examples=40)
@given(
    st.lists(
        st.builds(Said, st.sampled_from(["Ada", "Bo", "Cy"]), st.sampled_from(NOISE), st.none()),
        max_size=6,
    ).flatmap(lambda noise: st.permutations([*GAMES, *noise]))
)
def test_talk_reactions_and_quotations_never_change_the_table(chat):
    for format in CHATS:
        tally = read(WRITERS[format](chat))
        assert (games(tally), tally.repeats) == ({(it.author, it.puzzle, 2) for it in GAMES}, 0), (
            format
        )


@pytest.mark.parametrize("format", [it for it in CHATS if it != "names"])
@pytest.mark.parametrize(
    ("puzzle", "counts"), [(1493, True), (1507, True), (1492, False), (212, False)]
)
def test_a_share_must_be_within_a_week_of_its_message(format, puzzle, counts):
    tally = read(WRITERS[format]([Said("Ada", SHARE), Said("Bo", f"Wordle {puzzle} 1/6\n{WIN}")]))
    assert (len(tally.posts), "over a week" in skipped(tally)) == (1 + counts, not counts)


@pytest.mark.parametrize(
    ("stamp", "players"),
    [
        ("01/08/2025, 08:01 - ", {"Ada"}),
        ("08/01/2025, 08:01 - ", {"Ada"}),
        ("2025年7月28日 08:01 - ", {"Ada"}),
        ("٢٨/٧/٢٠٢٥، ٨:٠١ ص - ", {"Ada"}),
        ("[28/07, 08:01] ", {"Ada"}),
        ("[28/7/68 BE, 08:01:09] ", {"Ada", "Bo"}),
        ("[۱۴۰۴/۵/۶، ۸:۰۱:۰۹] ", {"Ada", "Bo"}),
    ],
)
def test_dates_are_read_in_either_order_and_an_unknown_calendar_does_no_harm(stamp, players):
    assert read(f"{stamp}Ada: {SHARE}\n{stamp}Bo: Wordle 9 1/6").players == players


@pytest.mark.parametrize(
    ("after", "lines"),
    [
        (f"and yesterday\n1,499 1/6\n{WIN}", [7]),
        (f"again\n{MISS}\n{WIN}", []),
        (f"Daily Quordle 1165\n{MISS} {WIN}\n{WIN} {MISS}", []),
        (f"Wordle (ES) #799 1/6\n{WIN}\nSwordle 9 1/6\n{WIN}", [8]),
        (f"not yet\n{MISS}\n{MISS}", []),
        (f"six wide\n{MISS}⬛\n{WIN}🟩", []),
    ],
)
def test_a_finished_grid_with_no_heading_is_listed(after, lines):
    tally = read(f"Ada: {SHARE}\n{after}")
    assert (games(tally), [it.line for it in tally.skipped]) == ({ADA}, lines)


def telegram(*messages):
    keys = ("from_id", "from", "date", "text")
    return {"messages": [dict(zip(keys, it, strict=True)) for it in messages]}


def test_an_account_has_its_latest_name_across_files_in_any_order():
    old = telegram(("1", "Adeline", "2025-07-28", SHARE))
    new = telegram(("1", "Ada", "2025-09-01", "new name"), ("2", "Adeline", "2025-07-28", OTHER))
    assert games(read(old, new)) == games(read(new, old)) == {ADA, ("Adeline", 1500, 1)}


def test_accounts_with_one_name_are_numbered_and_other_apps_match_by_name():
    day = "2025-07-28"
    chat = telegram(
        ("0", "Ada", day, "I only talk"),
        ("1", "Ada", day, SHARE),
        ("2", "ada", day, OTHER),
        ("3", "Ada (2)", day, SHARE),
    )
    tally = read(chat, WRITERS["discord"]([Said("Ada", SHARE)]))
    assert (games(tally), tally.repeats) == ({ADA, ("ada (3)", 1500, 1), ("Ada (2)", 1500, 2)}, 1)


def test_telegrams_own_escape_is_read_and_a_typed_backslash_is_kept():
    text = json.dumps(telegram(("1", "a\\x41", "", SHARE), ("2", "Bo", "", "@")))
    assert read(text.replace("@", "\\x0C")).players == {"a\\x41"}


def summaries(*posts, mentions=()):
    author = {"id": "9", "name": "Wordle", "isBot": True}
    users = [{"id": id, "name": name} for id, name in mentions]
    return {
        "messages": [
            {"author": author, "timestamp": f"2025-{day}T12:00", "content": text, "mentions": users}
            for day, text in posts
        ]
    }


@pytest.mark.parametrize(
    ("streaks", "puzzles"),
    [
        ({"07-29": [5], "07-31": [6, 7], "08-01": [8]}, [1500, 1501, 1502, 1503]),
        ({"07-29": [5], "07-30": [6, 7]}, [1500, 1501, 1502]),
        ({"07-29": [5], "07-30": [6], "08-02": [1], "08-03": [2]}, [1500, 1501, 1504, 1505]),
        ({"07-29": [1], "07-31": [1], "08-30": [4]}, [1500, 1502, 1532]),
    ],
)
def test_summaries_are_spaced_by_their_streak(streaks, puzzles):
    posts = [(day, f"Serie: {it} Tage\n3/6: @Ada") for day, them in streaks.items() for it in them]
    assert sorted(post.puzzle for post in read(summaries(*posts)).posts) == puzzles


def test_namesakes_in_a_summary_count_only_if_it_is_certain_who_got_what():
    sams = [("1", "Sam"), ("2", "Sam")]
    assert read(summaries(("07-29", "3/6: @Sam @Sam"), mentions=sams)).players == {"Sam", "Sam (2)"}
    unclear = read(summaries(("07-29", "3/6: @Sam\n4/6: @Sam"), mentions=sams))
    assert (unclear.posts, "several people" in skipped(unclear)) == ([], True)


def discord_csv(*rows):
    return "AuthorID,Author,Date,Content\n" + "".join(
        f'{id},{name},2025-07-29,"{text}"\n' for id, name, text in rows
    )


def test_a_discord_csv_is_refused_only_if_one_game_could_count_twice(wordle):
    def chat(result):
        return discord_csv((1, "ada.l", SHARE), (9, "Wordle#2092", result))

    with bad_input(r"JSON.*--alias ada\.l=Ada"):
        read(chat("2/6: @Ada"))
    assert games(read(chat("1/6: @Bo"))) == {("ada.l", 1500, 2), BO}
    assert read(chat("2/6: @Ada <@1>")).players == {"Ada", "ada.l"}
    for alias, shares in (("ada.l=Ada", 1), ("ada.l=ada.l", 2)):
        found = wordle("tally", "-", "--alias", alias, "--json", stdin=chat("2/6: @Ada")).json
        assert found["shares"] == shares
    with_json = WRITERS["discord"]([Said("Ada", "hi")]).replace('"id": "Ada"', '"id": "1"')
    assert games(read(chat("2/6: @Ada"), with_json)) == {ADA}


def test_in_a_discord_csv_a_tag_marks_a_bot_unless_everyone_has_one():
    assert read(discord_csv((1, "ada", SHARE), (2, "Scores#1234", OTHER))).players == {"ada"}
    assert len(read(discord_csv((1, "Ada#0042", SHARE), (2, "Bo#1234", OTHER))).posts) == 2


@pytest.mark.parametrize(
    "copied",
    [
        f"Scores\nAPP\n — 7/28/25, 8:02 AM\n{OTHER}",
        f"Cy — 7/28/25\nhi\nAda\nWordle 1,500 2/6 so lucky {MISS} {WIN}",
        f"Cy — 7/28/25\nhi\n@Ada Wordle 1,500 2/6 {MISS} {WIN}",
        "Cy — 7/28/25\nhi\n@Ada\nWordle 1,500 2/6",
    ],
)
def test_bots_and_previews_in_text_copied_from_discord(copied):
    tally = read(f"Ada — 7/28/25\n{SHARE}\n{copied}\nBo — 7/28/25\nnice")
    assert (games(tally), len(tally.skipped)) == ({ADA}, 1)


def test_after_a_reply_in_imessage_the_answered_message_goes_on():
    reply = f"Jul 28, 2025  9:15:00 AM\nBo\n{OTHER}\n"
    indented = "    " + reply.replace("\n", "\n    ", 2)
    chat = f"Jul 28, 2025  8:01:00 AM\nAda\nphoto.heic\n{indented}\n{SHARE}\n\n"
    tally = read(f"{chat}{reply}This message responded to an earlier message.\n")
    assert (games(tally), tally.repeats, tally.skipped) == ({ADA, BO}, 0, [])
    assert (games(read(chat)), "follows a reply" in skipped(read(chat))) == ({BO}, True)


def test_in_text_copied_from_whatsapp_only_a_stamp_starts_a_message():
    chat = f"[28/07, 08:01] Ada: Catching up\nYesterday: {SHARE}\n[28/07, 08:02] Bo: {OTHER}"
    assert games(read(chat)) == {ADA, BO}
