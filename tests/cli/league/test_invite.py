"""Inviting players, and what becomes of their keys."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ssh_keys import fingerprint_in, public_key

from wordle_cli import League, Refusal
from wordle_cli.views.formats import FORMATS

ADA, BO = public_key("ada"), public_key("bo")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the host is not Windows")


@pytest.fixture
def invite(wordle):
    return lambda name, key, *options: wordle("invite", *options, "--", name, "-", stdin=key)


@pytest.fixture
def invited(wordle):
    return lambda: wordle("status", "--json").json["invited"]


@pytest.fixture
def authorized():
    path = Path("~/.ssh/authorized_keys").expanduser()
    path.parent.mkdir(parents=True)
    return path


def command_in(line):
    """Undo sshd's quoting, and then the shell's."""
    return shlex.split(line.partition('command="')[2].rpartition('" ')[0].replace('\\"', '"'))


def test_a_line_allows_only_our_command_and_has_no_comment(invite, session, invited):
    status, line, _ = invite("Ada", ADA)
    program, *arguments = command_in(line)
    assert (status, line.startswith('restrict,pty,command="')) == (0, True)
    assert (Path(program).is_absolute(), Path(program).name) == (True, "wordle")
    assert arguments == ["--session", str(session), "remote", fingerprint_in(line)]
    assert line.endswith(f'" {ADA.rpartition(" ")[0]}\n')
    assert invited() == ["Ada"]


@pytest.mark.parametrize("format", sorted(FORMATS.keys() - {"json"}))
def test_every_format_prints_the_same_line_and_a_repeat_changes_nothing(invite, session, format):
    [line], saved = invite("Ada", ADA, "--json").json["lines"], session.read_bytes()
    assert invite("ADA", ADA, "--format", format).out == line + "\n"
    assert session.read_bytes() == saved


def test_a_path_may_have_quotes_and_a_link_is_kept(invite, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(name := """it's "our" \\" $(league).json""").symlink_to("season-1.json")
    line = invite("Ada", ADA, "--session", name).out
    assert command_in(line)[2] == str(tmp_path / name)
    Path(name).unlink()
    Path(name).symlink_to("season-2.json")
    assert invite("Ada", ADA, "--session", name).out == line


def test_a_path_with_a_line_break_is_refused(invite, tmp_path):
    assert invite("Ada", ADA, "--session", tmp_path / "a\nb")[:2] == (2, "")


@pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs OpenSSH")
@pytest.mark.parametrize("kind", ["ed25519", "rsa", "ecdsa"])
def test_real_keys_get_their_usual_fingerprint_and_private_ones_are_refused(wordle, tmp_path, kind):
    key = tmp_path / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", kind, "-N", "", "-f", key], check=True)
    listed = subprocess.check_output(["ssh-keygen", "-lf", key], text=True)
    assert fingerprint_in(wordle("invite", "Ada", f"{key}.pub").out) == listed.split()[1]
    status, out, err = wordle("invite", "Bo", key)
    assert (status, out, "is a private key" in err) == (2, "", True)
    assert not any(line in err for line in key.read_text().splitlines())


@pytest.mark.parametrize(
    "text", [f"\ufeff# Mine\r\n\r\n  {ADA.strip()}\r\n", ADA.rpartition(" ")[0], ADA * 2]
)
def test_a_key_as_people_save_it(invite, text):
    assert invite("Ada", text).out == invite("Ada", ADA).out


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hunter2",
        ADA[:40],
        ADA[:40] + "\n" + ADA[40:],
        ADA.replace("ssh-ed25519", "ssh-rsa"),
        f'command="sh" {ADA}',
        BO + "hunter2 hunter2",
    ],
)
def test_anything_else_is_refused_and_not_repeated(invite, session, text):
    status, out, err = invite("Ada", text)
    assert (status, out, err.startswith("Bad input\n"), session.exists()) == (2, "", True, False)
    assert "hunter2" not in err
    assert "AAAA" not in err


@given(st.integers(12, 79), st.characters(codec="ascii"))
def test_a_key_with_a_character_added_is_never_another_key(tmp_path, place, character):
    league = League.open(tmp_path / "league.json")
    try:
        lines = league.invite("Ada", ADA[:place] + character + ADA[place:]).lines
    except ValueError:
        return
    assert lines == league.invite("Ada", ADA).lines


def test_another_players_key_is_in_use(invite, wordle):
    invite("Ada", ADA)
    assert invite("Bo", BO + ADA, "--json").json["error"]["code"] == "key_in_use"
    assert [it["player"] for it in wordle("status", "--json").json["players"]] == ["Ada"]


def test_a_key_on_another_line_is_in_use(invite, authorized, session):
    authorized.write_text(f"# {ADA}{BO}{ADA}")
    status, out, err = invite("Ada", ADA)
    assert (status, out, session.exists()) == (1, "", False)
    assert err.startswith("Key in use\nLine 3 of ~/.ssh/authorized_keys")


def test_our_own_line_is_no_obstacle_and_a_missing_line_break_is_added(invite, authorized):
    line = invite("Ada", ADA).out
    authorized.write_text(line.rstrip())
    assert invite("Ada", ADA).out == "\n" + line
    assert authorized.read_text() == line.rstrip()


@pytest.mark.parametrize(
    ("line", "holders"),
    [
        ("invite Ada --revoke", ["Bo"]),
        ("rename-player Ada Di", ["Bo", "Di"]),
        ("rename-player Ada Cy --merge", ["Bo", "Cy"]),
        ("remove-player Ada", ["Bo"]),
        ("remove-player Ada --erase", ["Bo"]),
    ],
)
def test_keys_follow_their_player(invite, play, invited, line, holders):
    invite("Ada", ADA)
    invite("Bo", BO)
    play("register Cy", "add-word apple 4", "start", "guess Ada apple", line)
    assert invited() == holders
    assert ", ".join(holders) in play("status --format spoken")


@pytest.mark.parametrize("loses_file", [False, True])
def test_a_restore_brings_back_no_revoked_key(wordle, invite, play, invited, session, loses_file):
    invite("Ada", ADA)
    invite("Bo", BO)
    play("register Cy Di", "remove-player Cy --erase")
    id = wordle("backups", "--json").json["backups"][0]["id"]
    play("invite Ada --revoke", "remove-player Di --erase")
    if loses_file:  # The newest backup still knows of the revocation.
        session.unlink()
    assert "invite these again: Ada." in wordle("backups", "--restore", id).err
    assert invited() == ["Bo"]


def test_it_takes_a_file_or_revoke(wordle):
    assert wordle("invite", "Ada").status == 2


def test_one_of_several_keys_can_be_revoked(invite, invited):
    invite("Ada", ADA)
    assert "Ada also has 1 other key.\nTo revoke" in invite("Ada", BO).err
    assert invite("Ada", ADA, "--revoke").err == "Revoked 1 key. Ada still has 1 key.\n"
    assert invite("Ada", ADA, "--revoke", "--json").json["revoked"] == 0
    assert invite("Ada", BO, "--revoke").err == "Revoked 1 key. Ada can't play over SSH now.\n"
    assert invited() == []


def test_revoking_another_players_key_is_refused(invite, invited):
    invite("Ada", ADA)
    invite("Bo", BO)
    assert "That key is Bo's" in invite("Ada", ADA + BO, "--revoke").err
    assert invited() == ["Ada", "Bo"]


def test_only_a_returning_player_who_had_a_key_is_told_to_be_invited(wordle, invite, play):
    invite("Ada", ADA)
    play("register Bo", "add-word apple 4", "start", "guess Ada apple", "guess Bo apple")
    play("remove-player Ada Bo")
    assert wordle("register", "Ada", "Bo", "--json").json["to_invite"] == ["Ada"]
    invite("Bo", BO)
    play("invite Bo --revoke", "remove-player Bo")
    assert "Bo needs to be invited again" in wordle("register", "Bo").err


def test_another_leagues_line_is_never_to_be_deleted(invite, authorized, tmp_path):
    authorized.write_text(invite("Ada", ADA, "--session", tmp_path / "other.json").out)
    err = invite("Ada", ADA).err
    assert "make a second key" in err
    assert "elete" not in err


@pytest.mark.parametrize(
    ("old", "new"), [("restrict", 'from="10.0.0.0/8",restrict'), ('" ssh', '",no-user-rc ssh')]
)
def test_a_line_with_the_hosts_own_option_is_ours_and_keeps_it(invite, authorized, old, new):
    authorized.write_text(line := invite("Ada", ADA).out.replace(old, new))
    assert invite("Ada", ADA).out == line


def test_a_line_that_reaches_this_league_through_a_link_is_ours(
    invite, authorized, session, tmp_path
):
    (link := tmp_path / "link.json").symlink_to(session)
    authorized.write_text(line := invite("Ada", ADA, "--session", link).out)
    assert invite("Ada", ADA).out == line


def test_our_line_for_a_program_that_is_gone_must_be_deleted(invite, authorized):
    line = invite("Ada", ADA).out
    authorized.write_text(line.replace(command_in(line)[0], "/gone/wordle"))
    assert "Delete that line" in invite("Ada", ADA).err


def test_a_type_of_key_that_is_new_to_us_is_accepted(invite):
    assert (
        " ssh-mldsa-44@example.org "
        in invite("Ada", public_key("ada", "ssh-mldsa-44@example.org")).out
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("---- BEGIN SSH2 PUBLIC KEY ----\nAAAA\n", "ssh-keygen -i"),
        ("PuTTY-User-Key-File-3: ssh-ed25519\n", "private key of PuTTY's"),
        (public_key("ada", "ssh-ed25519-cert-v01@openssh.com"), "a certificate"),
    ],
)
def test_a_file_of_another_kind_is_named(invite, text, cause):
    assert cause in invite("Ada", text).err


def test_the_library_takes_a_keys_text_or_its_path(session, tmp_path):
    league, file = League.open(session), tmp_path / "ada.pub"
    file.write_text(ADA)
    assert league.invite("Ada", ADA) == league.invite("Ada", file)
    with pytest.raises(Refusal, match="Key in use"):
        league.invite("Bo", ADA)
    with pytest.raises(ValueError, match="not a whole public key"):
        league.invite("Bo", str(file))
    with pytest.raises(ValueError, match="needs a session file"):
        League().invite("Bo", BO)
    assert (league.invite("Ada", revoke=True).revoked, league.status().invited) == (1, ())
