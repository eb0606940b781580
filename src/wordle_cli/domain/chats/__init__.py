"""The league that `tally` makes from the shares in a group chat."""
