import pytest


@pytest.fixture
def folder(session):
    """The folder of the session's backups."""
    return session.with_name("session.json.backups")
