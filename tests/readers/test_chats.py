"""Group chats as phones export them, and shares as people paste them."""

import io
from datetime import date

import pytest
from bad_input import bad_input
from hypothesis import given, reject
from hypothesis import strategies as st

from wordle_cli.domain.names import parse_name
from wordle_cli.domain.series import Series
from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.reader import ChatReader
from wordle_cli.readers.source import Source

TODAY = date(2026, 12, 25)  # The Times' puzzle 2,015, and the daily's 359.
MISS, WIN = "⬛🟨⬛⬛🟩", "🟩🟩🟩🟩🟩"
STAMP = "03/04/2025, 08:01 - "
SHARE = "Wordle 1,384 2/6"
STAMPS = [
    STAMP,
    "4/3/25, 8:01\u202fAM - ",
    "2021-03-18, 3:02 p.m. - ",
    "18/12/19 15:57 - ",
    "3/4/25, 8:01 a.\u00a0m. - ",
    "03.04.25 um 08:01 – ",
    "03/04/25, 8:01 da manhã - ",
    "3.4.2025 klo 8.01 - ",
    "03.04.2025, 08.01 - ",
    "3. 4. 2025., 08:01 - ",
    "3.04.25 г., 8:01 ч. - ",
    "2025-04-03 08 h 01 - ",
    "25/4/3 (08:01) - ",
    "2025. 4. 3. 오전 8:01 - ",
    "2025/4/3 上午8:01 - ",
    "2025年4月3日 08:01 - ",
    "R7/04/03 8:01 - ",
    "08:01, 03/04/2025 - ",
    "٣\u200f/٤\u200f/٢٠٢٥، ٨:٠١ ص - ",
    "৩-৪-২০২৫, পূৰ্বাহ্ন ৮.০১ - ",
    "Apr 3, 2025, 8:01 AM - ",
    "3 avr. 2025 à 08:01 - ",
    "\u200e[3/15/24, 7:02:11\u202fAM] ",
    "[5.04.19, 14:59:45] ",
    "[2026/7/9 02:28:09] ",
    "[3.4.2025 klo 8.01.09] ",
    "[2025-04-03 08 h 01 min 09 s] ",
    "[3/4/68 BE, 08:01:09] ",
    "[3.04.2025 ÖS 8:01:09] ",
    "[午前8:01, 2025/4/3] ",
    "\u200f[۱۴۰۴/۱/۱۴،\u200f ۸:۰۱:۰۹] ",
    "03/04/2025, 8:01:09 da manhã - ",
    "13.06.18 21.25.15: ",
    "13. 6. 2018. 21:25:15 ",
    "6/13/18, 9:25:15 PM: ",
    "13/6/18 9:25:15 p. m.: ",
    "13.06.18, 9:25:15 nachm.: ",
]


def read(text, game=None):
    reader = ChatReader(TODAY, game)
    reader.read(Source("chat", io.BytesIO(text.encode())))
    return reader.tally()


def results(text, game=None):
    return [
        (share.player, share.puzzle, share.outcome.attempts_for_average)
        for share in read(text, game).posts
    ]


@pytest.mark.parametrize("stamp", STAMPS)
def test_a_message_is_known_by_its_shape(stamp):
    chat = f"{stamp}Bo: hello\n{stamp}Bo left\n{stamp}Ada: well\nphew: a close one\n{SHARE}\n"
    assert results(chat) == [("Ada", 1384, 2)]


@pytest.mark.parametrize(
    "line",
    [
        "10:30 - lunch: soup",
        "12/03 18:00 - dinner: pizza",
        "3/4/25 - Bo: away",
        "see you on 03/04/2025, 18:00 - bring: snacks",
        "Meet 3 April 2025, 18:00 - place: ours",
        "[10:30] note: no",
        "Dinner — 19:30",
        "name, score, date",
        "03/04/2025 08:01:09 was when I woke",
        "> Bo: what did you get?",
    ],
)
def test_talk_that_resembles_a_stamp_continues_its_message(line):
    assert results(f"{STAMP}Ada: plans\n{line}\n{SHARE}") == [("Ada", 1384, 2)]


@pytest.mark.parametrize(
    "line",
    [
        "  Bo: indented",
        "nice :tada:",
        "https://example.com/a",
        "at 10:30",
        "> Bo: well?",
        "Dinner — 19:30",
    ],
)
def test_without_stamps_only_a_name_starts_a_message(line):
    assert results(f"Bo: hello\nAda:\n{line}\n{SHARE}") == [("Ada", 1384, 2)]


@pytest.mark.parametrize(
    ("start", "player"),
    [
        (f"{STAMP}~\u202fBo: ", "Bo"),
        (f"{STAMP}\u202a+1 555 0100\u202c: ", "+1 555 0100"),
        (f"{STAMP}Ada - work\u00a0: ", "Ada - work"),
        (f'{STAMP}Ada "Ace"\x1b L: "hi"\n', "Ada Ace L"),
        (f"{STAMP}John 3:16: ", "John 3:16"),
        (f"{STAMP}Bo: hi\n {STAMP}Ada :): ", "Ada :)"),
        ("[3/4/25, 8:01:09] Ada: \u200e<attached: 1.jpg>\n", "Ada"),
        ("Bo: hi\n>_<: ", ">_<"),
        ("Ada :crown:: ", "Ada :crown:"),
        ("Bo: hi\nAda:", "Ada"),
        ("Bo: hi\n小明：", "小明"),
        ("[03/04, 08:01] Ada: ", "Ada"),
    ],
)
def test_the_author(start, player):
    assert results(start + SHARE) == [(player, 1384, 2)]


@pytest.mark.parametrize(
    "text",
    [
        *(f"Wordle {n} 2/6" for n in ("1384", "#1.384", "1 384", "1\u202f384", "1’384", "١٬٣٨٤")),
        "Wordle 1,384 🎉 2/6*",
        "Wordle 1,384 :tada: 2/6",
        "*wordle 1384: 2/6* <This message was edited>",
        f"今日の{SHARE}\n{MISS}\n{WIN}",
        "*Wordle* 1,384 2/6",
        "**Wordle 1,384** _2/6_",
        f"{SHARE}\n\n⬜\ufe0f🟦⬜\ufe0f⬜\ufe0f🟧\n🟧🟧🟧🟧🟧 \u200e<This message was edited>",
        f"{SHARE} {MISS} {WIN} phew",
        f"{SHARE}{MISS}{WIN}",
        f"{SHARE} on day 20\nlucky!\n{MISS} 120 left\n\n{WIN}",
        f"{SHARE}\n{' '.join(MISS)}\n{' '.join(WIN)}",
        f"{SHARE}\n{':white_large_square:' * 5}\n{':large_green_square:' * 5}",
        f"{SHARE}\n{':yellow_square:' * 5}\n{':green_square:' * 5}",
        f"{SHARE}\n{MISS}\n{WIN}\n\n{MISS}",
        f"{SHARE}\n.....",
        *(f"{SHARE}\n{MISS}\n{WIN[:cut]}{after}" for cut in (1, 3, 4) for after in ("", "…\n1")),
        f"{SHARE}\n{MISS}\n🟩🟩 so close\n{WIN}",
        f"{SHARE}" + f"\n{MISS}\n{WIN}" * 3,
        f"{SHARE}\n{MISS}\n{WIN}{MISS}\n{WIN[:4]}",
        f"Loved “that word”! {SHARE}\n{MISS}\n{WIN}",
        f'5" of snow, and "so close"\n{SHARE}\nthe "best" yet',
        f"'cause I can\n{SHARE}\nkeep goin'",
        f"it's the boys' turn\n{SHARE}\nrock 'n' roll",
        f"{SHARE}\n#Worldle #1168 1/6 (100%)\n{WIN}",
        f"{SHARE} and Wordle (ES) #799 1/6\n{WIN}",
        f"Daily Quordle 1165\n{MISS} {MISS}\n{WIN} {MISS}\n{SHARE}",
        f"{SHARE} was my first Wordle 2/6 since Wordle 4/6/2024",
    ],
)
def test_a_share_as_people_paste_it(text):
    chat = read(f"{STAMP}Ada: {text}")
    assert [(it.player, it.puzzle, it.outcome.attempts_for_average) for it in chat.posts] == [
        ("Ada", 1384, 2)
    ]
    assert (chat.repeats, chat.skipped) == (0, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{STAMP}Ada: {SHARE}\n{MISS}\n{MISS}\n{WIN}", "says 2/6, but its grid has 3 rows"),
        (f"{STAMP}Ada: {SHARE}\n{MISS}\n{WIN}\n{MISS}", "has 3 rows"),
        (f"{STAMP}Ada: {SHARE}\nlook\n{WIN}", "has 1 row"),
        (f"{STAMP}Ada: {SHARE}\n{MISS}\n{MISS}", "is never won"),
        (f"{STAMP}Ada: {SHARE}\n{WIN}\n{WIN}", "is won in row 1"),
        (f"{STAMP}Ada: {SHARE}\n{MISS}⬛\n{WIN}🟩", "is not 5 squares wide"),
        (f"{STAMP}Ada: Wordle 9 X/6" + f"\n{MISS}" * 5 + f"\n{WIN}", "is won in row 6"),
        (f"{STAMP}Ada: wordle-cli #9 1/6\n.+..#\n#####", "has 2 rows"),
        (f"{STAMP}Ada: {SHARE}\n{MISS}\n🟩⬛🟩", "is never won"),
        (f"{STAMP}Ada: {SHARE}\n{MISS}\n{WIN}\n{'⬛' * 5}\n{WIN}", "has 4 rows"),
        (f"{STAMP}Ada: Wordle 1,384 7/6", "neither X nor 1 to 6"),
        (f"{STAMP}Ada: Wordle 1,38 2/6", "no puzzle number"),
        (f"{STAMP}Ada: Wordle 1/6\n{WIN}", "no puzzle number"),
        (f"{STAMP}Ada: Wordle 2,017 2/6", "no puzzle 2,017"),
        (f"{STAMP}Ada: Wordle {'9' * 20} 2/6", "no puzzle 99,"),
        (f"{STAMP}Ada: wordle-cli #0 2/6", "no puzzle 0"),
        (f"{STAMP}Ada: Cat{SHARE} {MISS} {WIN}", "no heading"),
        (f"{STAMP}Ada: > {SHARE}\n> {MISS}\n> {WIN}", "quoted"),
        (f"{STAMP}Ada: [03/04, 07:59] Bo: {SHARE}", "quoted"),
        (f"{STAMP}Ada: {STAMP}Bo: {SHARE}", "quoted"),
        (f"{STAMP}Ada: look at this {STAMP}Bo: {SHARE}", "quoted"),
        (f"{STAMP}Ada: [Forwarded] {SHARE}", "quoted"),
        *(
            (f"{STAMP}Ada: {reaction} “{SHARE}”", "quoted")
            for reaction in ("Liked", "Loved", "Disliked", "Laughed at", "Emphasized", "Questioned")
        ),
        (f'Ada: Liked "so "close" {SHARE}"', "quoted"),
        (f"Ada: Loved “{SHARE}\n  {MISS}…", "quoted"),
        (f"Ada: Reacted 😂 to “{SHARE}”", "quoted"),
        (f"Ada: Removed a heart from “{SHARE}”", "quoted"),
        (f"Ada: \u200a\u200b👍\u200b to “\u200a{SHARE}\u200a”", "quoted"),
        (f"Ada: A aimé « {SHARE}\n{MISS}\n{WIN} »", "quoted"),
        (f"Ada: „{SHARE}\n{MISS}\n{WIN}“ gefällt mir", "quoted"),
        *(
            (
                f"Ada: {marks[0]}{SHARE}\n{MISS}\n{WIN}\nwhat a {marks[0]}day{marks[1]}!{marks[1]}",
                "quoted",
            )
            for marks in ("“”", "„“", "„”", "””", "«»", "»«", "「」", "‘’", '""', "''")
        ),
        (f"Ada: 赞了“好 {SHARE}\n{MISS}\n{WIN}”", "quoted"),
        (f"Ada: >>> {SHARE}\n{MISS}\n{WIN}", "quoted"),
        (f"Ada: Did you see Cy's {SHARE}?", "does not start its line"),
        (f"Ada: “Wow” {SHARE}", "does not start its line"),
        (f"Ada: Wurdle 2/6 {MISS} {WIN}", "no heading"),
        (f"Ada: {MISS}" + f"\n{MISS}" * 5, "no heading"),
        (f"{SHARE}\n{STAMP}Ada: hello", "no author"),
        (f"{SHARE} verdict: easy", "no author"),
        (f'{STAMP}Ada changed the subject to "Best: {SHARE}"', "quoted"),
        (f"[3/4/25, 8:01:09] Family: \u200eBo changed the group name to “{SHARE}”", "quoted"),
        (f"Thursday 8:01 Ada: {SHARE}", "no author"),
        (f"{STAMP}\u3164: {SHARE}", "blank or too long"),
        (f"{'A' * 300}: {SHARE}", "blank or too long"),
    ],
)
def test_a_doubtful_share_is_skipped_with_its_line_and_cause(text, cause):
    chat = read("\n" + text)
    [skipped] = chat.skipped
    assert (chat.posts, skipped.line) == ([], 2)
    assert cause in skipped.cause


def test_tomorrows_puzzle_counts():
    chat = "Ada: Wordle 2,016 2/6\nwordle-cli #360 X/6\nwordle-cli #361 X/6"
    assert [game.day_of(share.puzzle) for game in Series for share in read(chat, game).posts] == [
        date(2026, 12, 26)
    ] * 2


def test_a_players_first_unskipped_share_counts():
    chat = read(f"ada: {SHARE}\n{WIN}\nZoë: Wordle 1,384 4/6\nZOE\u0308: {SHARE}\nAda: {SHARE}")
    assert [
        (share.line, share.player, share.outcome.attempts_for_average) for share in chat.posts
    ] == [
        (3, "Zoë", 4),
        (5, "Ada", 2),
    ]
    assert (chat.repeats, len(chat.skipped)) == (1, 1)


def test_a_loss_whose_last_row_is_cut_short_is_not_a_win():
    assert results("Ada: Wordle 9 X/6" + f"\n{MISS}" * 5 + "\n🟩🟩🟩🟩") == [("Ada", 9, 7)]


def test_the_first_share_with_a_grid_counts_and_each_other_result_is_a_conflict():
    shares = ["Wordle 1,384 6/6", SHARE, f"{SHARE} {MISS} {WIN}", f"Wordle 1,384 1/6 {WIN}"]
    chat = read("\n".join(f"{STAMP}Ada: {share}" for share in shares))
    assert ([post.line for post in chat.posts], chat.repeats) == ([3], 3)
    assert [(it.ignored.line, it.counted.line) for it in chat.conflicts] == [(1, 3), (4, 3)]


@pytest.mark.parametrize(
    ("nameless", "conflicts", "good", "is_refused"),
    [(1, 0, 1, False), (1, 1, 6, False), (1, 1, 5, True), (2, 0, 5, True), (0, 2, 5, True)],
)
def test_names_are_misread_if_two_shares_and_over_a_quarter_are_doubtful(
    nameless, conflicts, good, is_refused
):
    lines = [SHARE] * nameless + [f"Ada: Wordle {1380 + day} 3/6" for day in range(good)]
    lines += ["Ada: Wordle 1380 4/6"] * conflicts
    assert len(read("\n".join(STAMP + line for line in lines)).posts) == good
    if is_refused:
        with bad_input(r"names seem to be misread.*wordle help tally"):
            read("\n".join(lines))
    else:
        assert len(read("\n".join(lines)).posts) == good


@pytest.mark.parametrize(
    "line", ["2025-07-28 08:01:00 error: disk full", "Our league — 28/07/2025"]
)
def test_one_line_like_another_apps_does_not_change_how_the_rest_is_read(line):
    assert results(f"\nAda: {SHARE}\n{line}\nBo: {SHARE}") == [("Ada", 1384, 2), ("Bo", 1384, 2)]


def test_the_game_is_the_one_with_more_shares_that_count():
    daily = "Ada: wordle-cli #359 3/6\nAda: wordle-cli round 7 1/6\n"
    assert (read(daily).series, read(daily).other_games) == (Series.DAILY, 1)
    assert read(daily + "Bo: Wordle 9,999 2/6\nCy: Wordle 9,999 2/6").series is Series.DAILY
    assert results(daily + f"Bo: {SHARE}") == [("Bo", 1384, 2)]
    more = daily + f"Bo: {SHARE}\nBo: wordle-cli #359 4/6"
    assert (read(more).series, read(more).other_series_shares) == (Series.DAILY, 1)
    assert results(more, Series.TIMES) == [("Bo", 1384, 2)]


def test_a_line_has_no_limit():
    assert results(f"Ada: {'la ' * 100_000}{SHARE} {MISS} {WIN}") == [("Ada", 1384, 2)]


TALK = st.sampled_from(["", "phew", "note: hard", "at 10:30 - ok", "Wordle is fun", "🎉", "a\n\nb"])
POSTS = st.lists(
    st.tuples(
        st.sampled_from(["Ada", "Mary Ann", "+44 7700 900123", "李雷", "O'Neil - work"]),
        st.sampled_from([1, 2, 3, 4, 5, 6, None]),
        st.booleans(),
        TALK,
        TALK,
    ),
    max_size=8,
)


def export(posts, stamp):
    """Post N shares puzzle N."""
    for puzzle, (player, attempts, has_grid, before, after) in enumerate(posts):
        grid = [MISS] * (attempts - 1) + [WIN] if attempts else [MISS] * 6
        heading = f"{before}{' ' if has_grid else chr(10)}Wordle {puzzle} {attempts or 'X'}/6"
        text = "\n".join([heading, "", *grid * has_grid, after])
        yield f"{stamp}{player}: " + (text if stamp else text.replace("\n", "\n  "))


@given(posts=POSTS, stamp=st.sampled_from(["", *STAMPS]), end=st.sampled_from(["\n", "\r\n"]))
def test_every_share_reaches_its_author_and_knows_its_line(posts, stamp, end):
    text = "\n".join(export(posts, stamp))
    chat = read(text.replace("\n", end))
    assert [
        (it.player, it.outcome.attempts_for_average)
        for it in sorted(chat.posts, key=lambda it: it.line)
    ] == [(p[0], p[1] or 7) for p in posts]
    assert all(f"Wordle {it.puzzle} " in text.split("\n")[it.line - 1] for it in chat.posts)


@given(
    posts=POSTS,
    stamp=st.sampled_from(["", *STAMPS]),
    at=st.integers(0, 400),
    cut=st.integers(0, 9),
    noise=st.text(':-[]>"~ \n\u200e\u2028\x1b1/🟩', max_size=6),
)
def test_no_heading_in_a_mutated_chat_goes_unaccounted(posts, stamp, at, cut, noise):
    text = "\n".join(export(posts, stamp))
    text = text[:at] + noise + text[at + cut :]
    whole = sum(f"Wordle {n} {post[1] or 'X'}/6\n" in text for n, post in enumerate(posts))
    try:
        chat = read(text)
    except BadInput:  # A refusal hides nothing either.
        reject()
    assert whole <= len(chat.posts) + chat.repeats + len(chat.skipped) <= len(posts)
    assert all(parse_name(share.player) == share.player for share in chat.posts)
