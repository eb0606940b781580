"""A finished board as squares."""

from wordle_cli.views.blocks import Blocks, Link, Squares
from wordle_cli.views.text import share_text, share_url
from wordle_cli.views.view import Object, View


class ShareView(View):
    def __init__(self, squares: Squares, with_link: bool) -> None:
        self._squares = squares
        self._with_link = with_link

    def data(self) -> Object:
        return {"text": share_text(self._squares), "url": share_url(self._squares)}

    def facts(self) -> Blocks:
        yield self._squares
        if self._with_link:
            yield Link(self._squares)
