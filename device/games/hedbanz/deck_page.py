"""The screen `deck`: the three ready choices, and then every pack of the shelf to tick."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap

from device.games.columns import ask_for_column
from device.games.hedbanz.list_pages import WordListPages
from device.games.hedbanz.options import DECKS
from device.games.hedbanz.packs import NO_LIST, is_being_read, label_of_pack, ticked
from device.games.household.guest_cards import GUESTS
from device.games.household.shelf import Shelf
from device.languages.marking import _, name_or
from device.ui.page import Action, Page
from device.ui.questions import Heading, ListPage, Menu, Option, TextPages
from device.ui.response import CLOSE, Response, refusal
from device.ui.screen import Screen
from device.words.pack import Pack
from rules.hedbanz import DeckName, Table
from rules.hedbanz_cards import UseCards

_LETTERS_ON_A_PAGE = 120


def deck_in_words(table: Table) -> str:
    return _("our mix") if table.packs and table.deck == "all" else DECKS[table.deck]


def ask_about_packs(table: Table, shelf: Shelf, then: Page | None) -> Page | None:
    """The first page of a game. Before `then` come any unknown pack, and each column to pick."""
    if table.cards == "paper" or is_being_read(table, shelf):
        return then
    packs = ticked(table, shelf)
    for pack in reversed(packs):
        if pack.columns and not pack.dealt_on(table.cards).cards:
            then = _ask_column(pack, shelf, partial(Response, close=1, open=then))
    if unknown := [pack for pack in packs if pack not in shelf.packs and not pack.path]:
        pages = [name_or(names, "?") for names in wrap(shelf.names, _LETTERS_ON_A_PAGE)]
        return TextPages(Heading("packs", unknown[0].problem), pages, CLOSE._replace(open=then))
    return then


def _ask_column(pack: Pack, shelf: Shelf, then: Action) -> Page:
    def accept(column: int | str) -> Response:
        shelf.choose_column(pack.name, column)
        return then()

    return ask_for_column(pack, accept)


class DeckPage(Menu):
    """`use` changes the table's cards at once. A tick stays here, and a ready choice is `done`."""

    def __init__(
        self,
        name: str,
        shelf: Shelf,
        table: Callable[[], Table],
        use: Callable[[UseCards], Response],
        done: Response,
    ) -> None:
        self._shelf = shelf
        self._table = table
        self._use = use
        self._done = done
        unknown = [pack for pack in ticked(table(), shelf) if pack not in shelf.packs]
        self._packs = {pack.name: pack for pack in (*unknown, *shelf.packs)}
        super().__init__(Heading(name, _("deck").capitalize()), self._entries())
        # A stray ROLL on "all" would undo a mix.
        has_mix = table().packs and table().deck == "all"
        start = self._ticks[0] if has_mix else table().deck
        self.select_row([option.choice for option in self._options].index(start))

    def screen(self, now: float) -> Screen:
        """A pack that cannot be played says why while it is selected."""
        screen = super().screen(now)
        if screen.choice in self._packs and not (pack := self._pack(str(screen.choice))).cards:
            return screen._replace(warning=pack.problem)
        return screen

    @property
    def _ticks(self) -> list[str]:
        names = [pack.name for pack in ticked(self._table(), self._shelf)]
        is_added = GUESTS in self._packs and self._shelf.guests.is_ticked and GUESTS not in names
        return [*names, GUESTS] if is_added else names

    def _is_played_unchosen(self, pack: Pack) -> bool:
        """Until a mix is chosen, our family packs have no ticks, so that one tick picks a theme."""
        table = self._table()
        return pack.kind == "family" and not table.packs and table.deck != "own"

    def _pack(self, name: str) -> Pack:
        """A list may have been read again since the page was opened."""
        return (self._shelf.find(name) or self._packs[name]).dealt_on(self._table().cards)

    def _entries(self) -> list[Option[Action]]:
        decks: list[DeckName] = ["all", "pictures"]
        if self._shelf.lists or self._table().deck == "own":
            decks.append("own")
        entries = [self._deck_entry(deck) for deck in decks]
        for name, pack in self._packs.items():
            toggle = partial(self._toggle, name)
            entries.append(Option(name, toggle, label_of_pack(pack), detail=self._detail_of(name)))
        if lists := [pack for pack in self._shelf.lists if self._pack(pack.name).cards]:
            entries.append(Option("see the list", partial(self._see, lists), _("see our list")))
        if dropped := [pack for pack in self._shelf.lists if pack.name in self._shelf.dropped]:
            ask = partial(self._ask_which, dropped, _("remove a list"), self._remove)
            entries.append(Option("remove a list", ask, _("remove a list")))
        return entries

    def _deck_entry(self, deck: DeckName) -> Option[Action]:
        def tick() -> str:
            table = self._table()
            return "✓" if table.deck == deck and (deck == "pictures" or not table.packs) else ""

        return Option(deck, partial(self._choose_deck, deck), DECKS[deck], detail=tick)

    def _detail_of(self, name: str) -> Callable[[], str]:
        def detail() -> str:
            pack = self._pack(name)
            if not pack.cards:
                return "?" if pack.columns else "✗"
            count = len(pack.picture_cards if self._table().deck == "pictures" else pack.cards)
            has_a_tick = not self._is_played_unchosen(pack) and name in self._ticks
            return f"✓ {count}" if has_a_tick else str(count)

        return detail

    def _choose_deck(self, deck: DeckName) -> Response:
        """Only "pictures" keeps a mix, as the packs to take them from."""
        keeps_mix = deck == "pictures" and self._table().deck != "own"
        move = UseCards(deck=deck, packs=None if keeps_mix else ())

        def use() -> Response:
            return self._done._replace(move=self._use(move).move)

        lists = self._shelf.lists
        if deck != "own" or any(self._pack(pack.name).cards for pack in lists):
            return use()
        if lists and lists[0].columns:
            return Response(open=_ask_column(lists[0], self._shelf, use))
        return refusal(lists[0].problem if lists else NO_LIST)

    def _toggle(self, name: str) -> Response:
        pack = self._pack(name)
        others = [each for each in self._ticks if each != name]
        is_ticked = name in self._ticks
        is_alone = not any(self._pack(each).cards for each in others)
        # A table that cannot be unticked asks again, so that a wrong answer can be put right.
        if pack.columns and (is_alone or not (is_ticked and pack.cards)):

            def tick() -> Response:
                return self._tick([*others, name])._replace(close=1)

            return Response(open=_ask_column(pack, self._shelf, tick))
        if pack.cards and self._is_played_unchosen(pack):
            return self._tick([name, *(each for each in others if each == GUESTS)])
        if not is_ticked:
            return self._tick([*others, name]) if pack.cards else refusal()
        if pack.cards and is_alone:
            return refusal(_("Keep one pack"))
        return self._tick(others)

    def _tick(self, names: Sequence[str]) -> Response:
        if GUESTS in self._packs:
            self._shelf.guests.is_ticked = GUESTS in names
        # Guests' cards have a tick of their own, and are named only to be played alone.
        names = [name for name in names if name != GUESTS] or names
        has_a_list = any(self._pack(name).kind == "own" for name in names)
        deck: DeckName | None = "all" if self._table().deck == "own" and not has_a_list else None
        # With the usual packs nothing is named, so that one that is added later plays too.
        is_usual = set(names) == {pack.name for pack in self._shelf.family_packs}
        return self._use(UseCards(deck=deck, packs=() if is_usual else tuple(sorted(names))))

    def _see(self, lists: Sequence[Pack]) -> Response:
        def see(pack: Pack) -> Response:
            return Response(open=WordListPages(pack.dealt_on(self._table().cards), pack.undrawn))

        return see(lists[0]) if len(lists) == 1 else self._ask_which(lists, _("see our list"), see)

    def _remove(self, pack: Pack) -> Response:
        others = [name for name in self._ticks if name != pack.name]
        if others == [GUESTS]:
            others += [each.name for each in self._shelf.family_packs]
        response = self._tick(others) if pack.name in self._ticks else Response()
        self._shelf.remove(pack.name)
        return self._done._replace(move=response.move)

    def _ask_which(
        self, lists: Sequence[Pack], title: str, accept: Callable[[Pack], Response]
    ) -> Response:
        options = [Option(pack.name, pack, label_of_pack(pack)) for pack in lists]
        return Response(open=ListPage(Heading("lists", title.capitalize()), options, accept))
