"""The session file: what it says (snapshot), and how it is shared safely (session)."""
