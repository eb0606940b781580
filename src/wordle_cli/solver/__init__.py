"""The coach: best guesses and reviews. As pure as the domain, and loaded only when it is used."""
