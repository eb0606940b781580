"""The league's commands, its scripts, and remote play."""
