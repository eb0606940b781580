"""The `League` class, and the invitations that let its players in over SSH."""
