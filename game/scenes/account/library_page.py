"""The server's library: finding a case, playing it, and withdrawing one's own."""

import math
from functools import partial

from pygame import FRect

from game.net import account_messages as m
from game.scenes.account.link import AccountLink
from game.scenes.account.page import AccountPage
from game.scenes.account.rows import ASIDE, day_in_words, write_row
from game.scenes.core.popup import Question
from game.scenes.navigation import open_table
from game.ui.text.fonts import DETAIL
from game.ui.text.text_column import Column
from game.ui.widgets.button_bar import Offer, bar_width, button_bar
from game.ui.widgets.buttons import chip, chip_width
from game.ui.widgets.fields import Field


class LibraryPage(AccountPage):
    def __init__(self, link: AccountLink) -> None:
        super().__init__(link)
        prompt = self.say("account.library.prompt")
        self.search = self.field = Field("library_words", limit=m.LONGEST_SEARCH, prompt=prompt)
        self.listings: m.Listings | None = None
        self.shown = m.Browse()

    @property
    def showing(self) -> object:
        return self.shown

    def load(self) -> None:
        self._browse(self.shown)

    def write(self, column: Column) -> None:
        canvas, say, mine = column.canvas, self.say, self.shown.mine
        row, label = column.take(36, 6), say("account.library.mine")
        find: list[Offer] = [("library_search", partial(self._find, mine), "dark")]
        wide, found = chip_width(canvas, label), bar_width(canvas, find, 15)
        self.search.place(canvas, FRect(row.topleft, (row.width - wide - found - 8, row.height)))
        button_bar(canvas, FRect(row.topleft, (row.width - wide - 8, row.height)), find)
        box, icon = FRect(row.right - wide, row.y, wide, 36), "sound" if mine else "unchosen"
        chip(canvas, box, "library_mine", label, icon, mine, partial(self._find, not mine))
        if not self.listings:
            return
        for listing in self.listings.cases:
            self._write_case(column, listing)
        column.y += 8
        if self.listings.cases:
            page = {"page": self.shown.page + 1, "pages": self._pages}
            column.write(say("account.library.page", count=self.listings.total, **page), DETAIL)
        else:
            column.write(say(f"account.library.{'none' if self.shown.search else 'empty'}"), ASIDE)

    def offers(self) -> list[Offer]:
        page = self.shown.page
        if self._pages < 2:
            return []
        older = partial(self._turn_to, page + 1) if page + 1 < self._pages else None
        return [
            ("library_newer", partial(self._turn_to, page - 1) if page else None, "paper"),
            ("library_older", older, "paper"),
        ]

    @property
    def _pages(self) -> int:
        return math.ceil(self.listings.total / m.PAGE) if self.listings else 0

    def _write_case(self, column: Column, case: m.Listing) -> None:
        say = self.say
        play = partial(open_table, self.stack, self.link.server, m.LibraryCase(case.id))
        offers: list[Offer] = [
            (f"library_together:{case.id}", partial(play, seats=2), "paper"),
            (f"library_play:{case.id}", play, "urgent"),
        ]
        if case.yours:
            offers.insert(0, (f"withdraw:{case.id}", partial(self._ask_first, case), "paper"))
        facts = [
            say("account.library.by", name=case.author),
            say(f"account.library.language.{case.language}"),
            say(f"difficulty.{case.difficulty}"),
            say("my_cases.suspects", count=case.suspects),
            say("account.library.plays", count=case.plays),
            case.id,
            day_in_words(say, case.updated),
        ]
        write_row(column, case.title, facts, offers)

    def _find(self, mine: bool) -> None:
        self._browse(m.Browse(self.search.value, 0, mine))

    def _turn_to(self, page: int) -> None:
        self._browse(m.Browse(self.shown.search, page, self.shown.mine))

    def _browse(self, wanted: m.Browse) -> None:
        def show(listings: m.Listings) -> None:
            self.shown, self.listings = wanted, listings
            if wanted.page and not listings.cases:
                self._turn_to(0)

        self.ask(wanted, m.Listings, show)

    def _ask_first(self, case: m.Listing) -> None:
        withdraw = partial(self.ask, m.Withdraw(case.id), m.Done, self._withdrawn)
        self.stack.push(Question(self.stack, "withdraw", withdraw, title=case.title))

    def _withdrawn(self, _: m.Done) -> None:
        self.status = self.say("account.library.withdrawn"), False
        self.load()
