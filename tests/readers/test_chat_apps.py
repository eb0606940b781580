"""Each app's export, as the app really writes it and as people save it."""

import json
import random

import pytest
from bad_input import bad_input
from benchmarks.chats import WRITERS, Said
from chat_reading import ADA, APPS, BO, MISS, OTHER, SHARE, WIN, games, read, skipped
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_cli.domain.series import Series
from wordle_cli.errors import BadInput

SAMPLES = sorted(path for path in APPS.iterdir() if path.name != "groupme-copied.txt")
FOUR_GAMES = {("Ines Vale", 1500, 3), ("Zoë", 1500, 4), ("Ines Vale", 1501, 2), ("Zoë", 1501, "X")}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_every_sample_has_the_same_four_games(sample):
    assert games(read(sample.read_bytes())) == FOUR_GAMES
    if sample.suffix != ".zip":
        saved_on_windows = sample.read_text("utf-8").replace("\n", "\r\n")
        assert games(read(saved_on_windows, encoding="utf-16")) == FOUR_GAMES


def test_overlapping_files_count_each_game_once():
    tally = read(*(sample.read_bytes() for sample in SAMPLES))
    assert (games(tally), len(tally.posts), len(tally.conflicts)) == (FOUR_GAMES, 4, 0)


NAMES = ["Ada", "Mary Ann", "+44 7700 900123", "李雷", "O'Neil - work", "Zoë 🎉", "Smith, Ed"]
TALK = st.sampled_from(["", "phew", 'so "close", again', "note: hard", "a\n\nb", "🎉", "no — 3"])
LEAGUES = st.dictionaries(
    st.tuples(st.sampled_from(NAMES), st.integers(0, 2000)),
    st.tuples(st.sampled_from([1, 2, 3, 4, 5, 6, "X"]), st.booleans(), TALK, TALK),
    min_size=1,
    max_size=8,
)


@settings(max_examples=40)
@given(LEAGUES)
def test_a_league_gives_the_same_games_in_every_format(league):
    chat = []
    for (player, puzzle), (attempts, has_grid, before, after) in league.items():
        grid = [MISS] * 6 if attempts == "X" else [MISS] * (attempts - 1) + [WIN]
        text = "\n".join([before, f"Wordle {puzzle:,} {attempts}/6", "", *grid * has_grid, after])
        chat += [Said("Omar", after), Said(player, text.strip(), puzzle, str(attempts))]
    expected = {(*game, how[0]) for game, how in league.items()}
    for format, write in WRITERS.items():
        tally = read(write(chat))
        assert (games(tally), tally.repeats, tally.skipped) == (expected, 0, []), format


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(sample):
    chance = random.Random(sample.name)
    for _ in range(200 if sample.suffix == ".zip" else 20):
        data = bytearray(sample.read_bytes())
        at = chance.randrange(len(data))
        data[at : at + chance.choice([1, 1, 1, 40])] = chance.choice(b'\0\1\xff",\n:[9').to_bytes()
        try:
            tally = read(bytes(data))
        except BadInput:
            continue
        assert len(tally.posts) <= 5


JSON_KEYS = """from text text_entities type author nickname id content mentions timestamp
               sender_name timestamp_ms forwardedMessage reference""".split()  # noqa: SIM905
JSON_VALUES = st.recursive(
    st.sampled_from([None, True, 1, 1.5, "Ada", SHARE, "yesterday\n3/6: <@1>", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(JSON_KEYS), inner),
    max_leaves=5,
)


@settings(max_examples=60)
@given(
    st.sampled_from(["telegram", "discord", "messenger"]), st.sampled_from(JSON_KEYS), JSON_VALUES
)
def test_one_odd_message_in_json_does_not_spoil_the_rest(format, key, value):
    export = json.loads(WRITERS[format]([Said("Cy", "hi"), Said("Bo", OTHER), Said("Cy", "hi")]))
    export["messages"][0][key] = value
    export["messages"].append(None)
    assert BO in games(read(export))


def test_telegram_skips_forwards_quotations_and_deleted_accounts_by_message_number():
    quotation = [{"type": "blockquote", "text": OTHER}, "\n", {"type": "bold", "text": SHARE}]
    messages = [
        {"id": 70, "type": "service", "actor": "Ada", "title": OTHER},
        {"id": 71, "from": "Ada", "forwarded_from": "Bo", "text": f"look\n{OTHER}"},
        {"id": 72, "from": "Ada", "text": quotation},
        {"id": 73, "from": None, "text": OTHER},
        {"id": 74, "from": "Bo", "text_entities": [{"type": "plain", "text": OTHER}]},
    ]
    tally = read({"messages": messages})
    assert games(tally) == {ADA, BO}
    assert [(it.line, it.cause.split()[2]) for it in tally.skipped] == [
        (2, "forwarded,"),
        (3, "quoted,"),
        (4, "no"),
    ]


def test_a_whole_telegram_account_is_read_only_if_one_chat_has_shares():
    def chat(name, text):
        return {"name": name, "messages": [{"from": "Ada", "text": text}]}

    account = {"chats": {"list": [chat("Work", "hello"), chat("Tiles", SHARE)]}}
    assert games(read(account)) == {ADA}
    with bad_input(r'"Tiles", "Family"\. Export one chat'):
        read({**account, "left_chats": {"list": [chat("Family", OTHER)]}})


@pytest.mark.parametrize(
    "messages",
    [
        [{"sender_name": "Zoë", "content": OTHER}, {"sender_name": "ZoÃ«", "content": SHARE}],
        [
            {"senderName": "Zoë", "text": SHARE, "timestamp": 1},
            {"senderName": "Zoë", "text": OTHER, "timestamp": 2},
        ],
        [
            {"sender_name": "Zoë", "content": SHARE, "timestamp_ms": 1},
            {"sender_name": "Zoë", "content": OTHER, "timestamp_ms": 2},
            {"sender_name": "Facebook user", "content": OTHER},
        ],
    ],
)
def test_in_messenger_the_oldest_share_counts(messages):
    assert games(read({"messages": messages})) == {("Zoë", 1500, 2)}


def discord(content, author=None, **more):
    author = author or {"id": "9", "name": "Wordle", "nickname": "Puzzles", "isBot": True}
    users = [{"id": "1", "name": "ada.l", "nickname": "Ada"}, {"id": "2", "name": "Bo @home"}]
    message = {"timestamp": "2025-07-29T23:30:00-07:00", "author": author, "mentions": users}
    return {"messages": [{**message, "content": content, **more}]}


@pytest.mark.parametrize(
    ("lines", "players", "cause"),
    [
        ("👑 2/6: <@1> <@!2>", ["Ada", "Bo @home"], ""),
        (":crown: 2/6: @Ada @Bo @home @Mary Ann", ["Ada", "Bo @home", "Mary Ann"], ""),
        ("**2/6:** @cy\\_z <@1> @d@n ", ["cy_z", "Ada", "d@n"], ""),
        ("2/6: <@3> @Ada", ["Ada"], "name is not in the export"),
        ("2/6: @Unknown @Ada @Deleted User", ["Ada"], "name is not in the export"),
    ],
)
def test_each_mention_in_a_summary_is_a_game_on_the_day_before(lines, players, cause):
    tally = read(discord(f"Here are yesterday’s results:\n{lines}"))
    assert games(tally) == {(player, 1500, 2) for player in players}
    assert (cause in skipped(tally), bool(tally.skipped)) == (True, bool(cause))


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        (discord("yesterday's results:\n2/6: @Ada", {"name": "Bo"}), "did not post it"),
        (discord("yesterday's results:\n2/6: @Ada", timestamp=None), "date is not certain"),
        (discord(f"Ada got {SHARE}"), "A bot posted it"),
        (discord("", {"name": "Bo"}, forwardedMessage={"content": SHARE}), "forwarded"),
        (discord(SHARE, {"name": "Deleted User"}), "no author"),
        ('Author,Date,Content\nWordle#2092,07/08/2025 08:00,"2/6: @Ada"', "date is not certain"),
        ("Wordle\nAPP\n — 7/29/25, 8:00 AM\nyesterday's results:\n2/6: @Ada", "Export the channel"),
        ("WordleAPP — 8:00 AM\nyesterday's results:\n👑 2/6:\n@Ada", "Export the channel"),
        (f"Bo — 7/28/25\nlook\nForwarded\n{SHARE}", "4: It is forwarded"),
        (f"Bo — 7/28/25\nhi\n@Ada\nWordle 1,500 1/6 {WIN}\nCy — 7/28/25\nwow", "4: It is quoted"),
        (f"Bo — 7/28/25\nLunch — maybe 12:30\n{SHARE}", "3: It has no author"),
    ],
)
def test_what_discord_cannot_vouch_for_is_skipped(export, cause):
    tally = read(export)
    assert (tally.posts, cause in skipped(tally)) == ([], True)


@pytest.mark.parametrize(
    "header",
    [
        *(
            f"Ada — {when}"
            for when in (
                "Yesterday at 9:15\u202fPM",
                "9:15 PM",
                "07/28/2025",
                "7/28/25, 8:01 AM",
                "28.07.2025 21:15",
                "gestern um 21:15 Uhr",
                "Aujourd’hui à 21:15",
                "2025-07-28 21:15",
                "2025. 07. 28. 오전 8:01",
                "昨日 21:15",
                "21:15 28/07/2025",
            )
        ),
        "Ada\n — \n07/28/2025 8:01 AM",
        "Ada\nOP\n — 9:15 PM",
        "Ada [TILE],  — 9:15 PM",
        "Ada\n[TILE], \nRole icon, Moderator — 9:15 PM",
        "AdaRole icon, Moderator — 9:15 PM",
    ],
)
def test_a_header_in_text_copied_from_discord(header):
    tally = read(f"Bo — Today at 8:00 AM\n{OTHER}\n{header}\nDinner — tomorrow at 7:30\n{SHARE}\n")
    assert (games(tally), tally.skipped) == ({ADA, BO}, [])


def test_imessage_with_receipts_replies_edits_reactions_and_notices():
    tally = read(
        f"""\
Jul 28, 2025  8:01:00 AM (Read by you after 2 minutes)
Ada
{SHARE}
Tapbacks:
Loved by Cy
    Jul 28, 2025  8:05:00 AM
    Bo
    {OTHER}

Jul 28, 2025  8:05:00 AM
Bo
{OTHER}
This message responded to an earlier message.

Jul 28, 2025  8:06:00 AM Cy renamed the conversation to Wordle 1,500 6/6

Jul 28, 2025 10:07:00 AM
+15550100
Liked “{SHARE}”

Jul 28, 2025 10:08:00 AM
Me
Jul 28, 2025 10:08:00 AM Wordle 1,500 5/6
Edited 9 seconds later: Wordle 1,500 4/6
"""
    )
    assert (games(tally), tally.repeats) == ({ADA, BO, ("Me", 1500, 4)}, 0)
    assert skipped(tally).startswith("22: It has no author. 26: It is quoted")
    assert [post.line for post in tally.posts] == [3, 17, 34]


@pytest.mark.parametrize(
    "sheet",
    [
        f'"",SENDER,Notes,Message\n1,Ada,"a\nb","{SHARE}"\n,,,\n',
        f'sep=;\nauthor;player;content;text\nx;Ada;y;"{SHARE}"',
        "Our chat\n\nuser\ttext\tscore\tpuzzle\nAda\tWordle 1,500 2/6\t5\t9",
        'Exported: today\nName, Puzzle Number, Score\nAda, "1,500", 2/6*',
        "name,score,puzzle\nname,score,puzzle\nAda,2,1500",
        "score;guesses;wordle;date;name\n99;2,0;#1.500;2020-01-01;Ada",
        "name,attempts,puzzle\nAda,2.0,1500.0",
        "name,attempts,puzzle\nAda,２,１５００",
        "name,attempts,wordle,date\nAda,2,CRANE,2025-07-28T23:30:00-07:00",
        "name|attempts|puzzle|date|status\nAda|2||2025/07/28|Won",
    ],
)
def test_a_sheet_as_people_save_it(sheet):
    tally = read(sheet)
    assert (games(tally), tally.skipped) == ({ADA}, [])


@pytest.mark.parametrize("cells", ["7,", "x,", "X/6,", "6,lost", ",Lost", "6,,FALSE", "6,,0"])
def test_a_loss_in_a_score_sheet(cells):
    assert games(read(f"name,puzzle,attempts,status,solved\nAda,9,{cells}")) == {("Ada", 9, "X")}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ada,0,,,9", 'attempts, "0", are not'),
        ("Ada,2.5,,,9", 'attempts, "2.5", are not'),
        ("Ada,,won,,9", 'attempts, "", are not'),
        ("Ada,2,maybe,,9", 'status, "maybe", does not say'),
        ("Ada,2,playing,,9", "not finished"),
        ("Ada,7,won,,9", "status is won"),
        ("Ada,2,,some day,", "YYYY-MM-DD"),
        ("Ada,2,,2025-02-30,", "YYYY-MM-DD"),
        ("Ada,2,,2030-01-01,", "no puzzle 3,118"),
        ("Ada,2,,,1.5", "not a whole number"),
        ("Ada,2,,,1,500", "does not match the header"),
        ("Ada,2", "no puzzle number or date"),
        (",2,,,9", "no author"),
    ],
)
def test_a_doubtful_row_of_scores_is_skipped(row, cause):
    tally = read(f"name,attempts,status,date,puzzle\n\n{row}")
    assert (tally.posts, tally.skipped[0].line, cause in skipped(tally)) == ([], 3, True)


@pytest.mark.parametrize("sheet", ["name,text\nAda,Wordle 1,500 2/6", "name,text\nWordle 9 2/6"])
def test_a_share_that_spills_out_of_its_cell_is_not_lost_in_silence(sheet):
    assert "does not match the header" in skipped(read(sheet))


def test_a_score_sheet_is_about_the_game_that_is_named():
    by_date, both = (
        "name,score,date\nAda,2,2026-01-02",
        "name,score,date,puzzle\nAda,2,2026-01-02,2",
    )
    assert games(read(by_date)) == {("Ada", 1658, 2)}
    assert games(read(by_date, game=Series.DAILY)) == {("Ada", 2, 2)}
    assert (read(both).series, read(both, game=Series.TIMES).posts[0].puzzle) == (Series.DAILY, 2)
