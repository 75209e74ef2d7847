"""Hedbanz Act Up! Seats are numbered from 0, in turn order."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Literal, NamedTuple

from rules.colors import COLORS, Color
from rules.moves import require, with_item, without_item
from rules.seats import Renaming, Seat, Seating, present

PLAYER_COUNTS = range(2, 7)
TOKENS_IN_BOX = 72

CardPlace = Literal["paper", "screen", "phones"]
DeckName = Literal["all", "pictures", "own"]


class Card(NamedTuple):
    """A card that the gadget has dealt to a color. `source` names the list that it came from."""

    owner: Color
    text: str
    picture: str = ""
    source: str = ""


class Played(NamedTuple):
    """A card that has left its Guesser's hand, because it was guessed or else swapped."""

    card: Card
    guessed: bool


class OpenGuess(NamedTuple):
    """Who was guessing and acting when time ran out, and the card, if the gadget dealt it."""

    guesser: Color
    actors: tuple[Color, ...]
    card: Card | None = None


@dataclass(frozen=True)
class Table:
    """Who plays, youngest first, and with which options.

    With `teams` each color is a team. With `together`, a table of two plays as a couple and not
    against each other. The colors in `easy` and the people in `easy_names` get picture cards.
    `packs` names the packs of cards to deal from, if they are not the usual ones of the `deck`.
    """

    players: tuple[Color, ...] = ("red", "blue", "green", "yellow")
    second_colors: tuple[Color, ...] = ()
    seconds: int = 20
    tokens: int = 12
    hidden_tokens: bool = False
    grace_seconds: float = 1
    auto_start: bool = False
    names: tuple[tuple[Color, str], ...] = ()
    cards: CardPlace = "paper"
    deck: DeckName = "all"
    teams: bool = False
    together: bool = False
    easy: tuple[Color, ...] = ()
    easy_names: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require(len(self.players) in PLAYER_COUNTS, "players must be 2 to 6 colors")
        require(
            len(set(self.players) & set(COLORS)) == len(self.players),
            f"players must be different colors out of {', '.join(COLORS)}",
        )
        require(self.seconds > 0 and self.tokens > 0, "seconds and tokens must be at least 1")
        require(not (self.teams and self.hidden_tokens), "teams cannot hide their tokens")
        if self.second_colors:
            require(len(self.players) == 3, "second_colors needs exactly 3 players")
            require(
                sorted(self.second_colors) == sorted(self.unworn),
                f"second_colors must be {', '.join(self.unworn)}, in any order",
            )

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(self.seat_of, self.players))

    def seat_of(self, color: Color) -> Seat:
        """Whoever wears this color, or would if they joined."""
        return Seat(color, dict(self.names).get(color, ""), color)

    @property
    def is_couple(self) -> bool:
        return self.together and not self.teams and len(self.players) == 2

    def gets_easy_cards(self, seat: int) -> bool:
        color = self.players[seat]
        return color in self.easy or self.is_marked_easy(self.seat_of(color))

    def is_marked_easy(self, seat: Seat) -> bool:
        """The mark goes on a person's name, so that it follows them, or else on their color."""
        if seat.name:
            return seat.name.casefold() in map(str.casefold, self.easy_names)
        return seat.color in self.easy

    def marked_easy(self, seat: Seat, easy: bool) -> "Table":
        colors = tuple(color for color in self.easy if color != seat.color)
        names = tuple(name for name in self.easy_names if name.casefold() != seat.name.casefold())
        if easy and seat.name:
            names += (seat.name,)
        elif easy and seat.color:
            colors += (seat.color,)
        return replace(self, easy=colors, easy_names=names)

    def renamed(self, renaming: Renaming) -> "Table":
        """A name is on one color only. Somebody who only gets another name keeps easy cards."""
        names = dict(self.names)
        for seat, name in renaming.names_for(self.seats).items():
            names = {key: text for key, text in names.items() if text.casefold() != name.casefold()}
            names[self.players[seat]] = name
        table = replace(self, names=tuple(sorted(item for item in names.items() if item[1])))
        old = self.seats[renaming.seat]
        new_seat = renaming.seat_under_new_label(self.seats)
        if new_seat is not None and self.is_marked_easy(old):
            return table.marked_easy(old, False).marked_easy(table.seats[new_seat], True)
        return table

    @property
    def unworn(self) -> tuple[Color, ...]:
        """The colors that have no seat."""
        return tuple(color for color in COLORS if color not in self.players)

    def colors(self, seat: int) -> tuple[Color, ...]:
        """The faces of the die that mean this player, while nobody sits out."""
        if len(self.players) != 3 or self.teams:
            return (self.players[seat],)
        return (self.players[seat], (self.second_colors or self.unworn)[seat])


@dataclass(frozen=True)
class State:
    """A game at one moment: each seat's `tokens`, the present turn, and who is `away`.

    If the gadget deals the cards, `held` has everybody's in the order that they were drawn.
    `played` has those of this turn, `last_played` those of the turn before, and `missed` all that
    were given up. `turns` counts the turns that have begun. `open_guess` is what a LateGuess would
    count. With `last_round`, teams have chosen to finish once each has had its turn.
    """

    table: Table
    tokens: tuple[int, ...]
    guesser: int = 0
    die: Color | None = None
    clock_started: bool = False
    guessed: int = 0
    grace_used: bool = False
    away: tuple[int, ...] = ()
    finished_early: bool = False
    held: tuple[Card, ...] = ()
    played: tuple[Played, ...] = ()
    last_played: tuple[Played, ...] = ()
    missed: tuple[Card, ...] = ()
    turns: int = 0
    team_is_up: bool = False
    open_guess: OpenGuess | None = None
    last_round: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.tokens))

    @property
    def seating(self) -> Seating:
        return Seating(self.table.seats, self.away)

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that are not sitting out."""
        return present(len(self.tokens), self.away)

    @property
    def in_turn(self) -> bool:
        """Whether a turn has begun: with a roll, or for teams without one."""
        return self.die is not None or self.team_is_up

    @property
    def needs_a_picture(self) -> bool:
        """Whether the Guesser gets easy cards, or an Actor who has nobody to help them does."""
        alone = self.actors if len(self.actors) == 1 else ()
        return any(map(self.table.gets_easy_cards, (self.guesser, *alone)))

    @property
    def card(self) -> Card | None:
        """The card to guess, if the gadget has dealt one. One that is too hard for now waits."""
        if self.table.cards == "paper":
            return None
        hand = [card for card in self.held if card.owner == self.table.players[self.guesser]]
        return next((card for card in hand if card.picture or not self.needs_a_picture), None)

    @property
    def team_is_done(self) -> bool:
        """Whether the team whose turn it is has no tokens left."""
        return self.table.teams and self.tokens[self.guesser] == 0

    def is_in_time(self, seconds_left: float) -> bool:
        """Whether a guess counts: any before the buzzer, and one in the grace after it."""
        in_grace = -seconds_left < self.table.grace_seconds and not self.grace_used
        return seconds_left > 0 or in_grace

    @property
    def late_scorers(self) -> tuple[int, ...]:
        """The seats that a LateGuess would take a token from. With none, there can be none."""
        guess = self.open_guess
        colors = (guess.guesser, *guess.actors) if guess else ()
        players = self.table.players
        return tuple(seat for seat in self.seats if players[seat] in colors and self.tokens[seat])

    @property
    def next_guesser(self) -> int:
        return next((seat for seat in self.playing if seat > self.guesser), self.playing[0])

    def colors(self, seat: int) -> tuple[Color, ...]:
        """The faces of the die that mean this player. Each of exactly three players has two."""
        if not self.away:
            return self.table.colors(seat)
        if seat in self.away:
            return ()
        players = tuple(self.table.players[each] for each in self.playing)
        return Table(players, teams=self.table.teams).colors(self.playing.index(seat))

    @property
    def actors(self) -> tuple[int, ...]:
        """Whom the die picked: one player, or else everyone but the Guesser. A team acts itself."""
        if self.team_is_up:
            return (self.guesser,)
        if self.die is None:
            return ()
        others = tuple(seat for seat in self.playing if seat != self.guesser)
        return tuple(seat for seat in others if self.die in self.colors(seat)) or others

    @property
    def has_room(self) -> bool:
        """Whether a new color can join.

        None can while one of a couple has no tokens. With a third player everybody plays alone,
        so that one would win at once.
        """
        return bool(self.table.unworn) and (all(self.tokens) or not self.table.is_couple)

    @property
    def bank(self) -> int:
        """The tokens that are still in the box."""
        return max(0, TOKENS_IN_BOX - sum(self.tokens))

    @property
    def winners(self) -> tuple[int, ...]:
        if self.table.is_couple:
            return self.playing if self.finished_early or not any(self.tokens) else ()
        if self.table.teams and not (self.finished_early or self._all_teams_have_played):
            return ()
        ends_early = self.finished_early or self.last_round
        fewest = min(self.tokens[seat] for seat in self.playing) if ends_early else 0
        return tuple(seat for seat in self.playing if self.tokens[seat] == fewest)

    @property
    def _all_teams_have_played(self) -> bool:
        """Whether no team is owed a turn: a new round is about to begin, or the last is done."""
        if self.in_turn:
            return self.guesser == self.playing[-1] and self.team_is_done
        return self.guesser == self.playing[0]

    def visible_tokens(self, *, peeking: bool = False) -> tuple[int | None, ...]:
        """The counts that may be shown. Only the Guesser can peek, and only before the roll."""
        if not self.table.hidden_tokens or self.winners:
            return self.tokens
        shown = self.guesser if peeking and not self.in_turn else None
        return tuple(self.tokens[seat] if seat == shown else None for seat in self.seats)


def require_possible(state: State) -> None:
    """Raise IllegalMove unless playing could have led to this state."""
    require(len(state.tokens) == len(state.table.players), "every seat has a count")
    require(min(*state.tokens, state.guessed) >= 0, "no count is below 0")
    require(len(state.playing) == len(state.seats) - len(state.away) >= 2, "two must be playing")
    require(state.guesser in state.playing, "the Guesser is somebody who is playing")
    require(state.in_turn or not state.clock_started, "the clock starts after the roll")


def new_game(table: Table) -> State:
    return State(table, (table.tokens,) * len(table.players))


@dataclass(frozen=True)
class Roll:
    """The die has been thrown. The move holds the result, so that undo cannot throw it again."""

    die: Color

    def apply(self, state: State) -> State:
        _require_unfinished(state)
        require(not state.table.teams, "teams have no die")
        require(state.die is None, "the die is rolled once a turn")
        require(self.die in COLORS, "the die has no such color")
        return replace(state, die=self.die, turns=state.turns + 1, open_guess=None)


@dataclass(frozen=True)
class CallTeam:
    """Begins a team's turn, in place of a roll."""

    def apply(self, state: State) -> State:
        _require_between_turns(state)
        require(state.table.teams, "there are no teams")
        return replace(state, team_is_up=True, turns=state.turns + 1, open_guess=None)


@dataclass(frozen=True)
class StartClock:
    """Opens the turn to guesses and swaps."""

    def apply(self, state: State) -> State:
        _require_unfinished(state)
        require(state.in_turn and not state.clock_started, "the clock starts once, after the roll")
        return replace(state, clock_started=True)


@dataclass(frozen=True)
class Score:
    """A correct guess. After the buzzer, `seconds_left` is 0 or less."""

    seconds_left: float

    def apply(self, state: State) -> State:
        _require_clock(state)
        require(state.is_in_time(self.seconds_left), "time is up")
        require(not state.team_is_done, "this team has no tokens left")
        return replace(
            _after_playing_the_card(state, guessed=True),
            tokens=_tokens_after_a_guess(state, (state.guesser, *state.actors)),
            guessed=state.guessed + 1,
            grace_used=state.grace_used or self.seconds_left <= 0,
        )


@dataclass(frozen=True)
class Swap:
    """The Guesser gives up a card, and takes a token for it."""

    seconds_left: float

    def apply(self, state: State) -> State:
        _require_clock(state)
        require(self.seconds_left > 0, "time is up")
        require(not state.team_is_done, "this team has no tokens left")
        return Fix(state.guesser, +1).apply(_after_playing_the_card(state, guessed=False))


@dataclass(frozen=True)
class EndTurn:
    """Passes the turn to the next Guesser.

    The move holds the guess that was open at the buzzer, so that no undo can change whose it was.
    """

    open_guess: OpenGuess | None = None

    def apply(self, state: State) -> State:
        _require_clock(state)
        return replace(
            state,
            guesser=state.next_guesser,
            die=None,
            team_is_up=False,
            clock_started=False,
            guessed=0,
            grace_used=False,
            played=(),
            last_played=state.played,
            open_guess=None if state.grace_used else self.open_guess,
        )


@dataclass(frozen=True)
class LateGuess:
    """Counts a guess of the turn before that was called in time, but not pressed in time.

    It is allowed even if the game has ended since, because it may change who has won.
    """

    def apply(self, state: State) -> State:
        require(state.late_scorers, "no guess is open")
        assert state.open_guess
        if card := state.open_guess.card:
            others = without_item(state.last_played, Played(card, guessed=False))
            state = replace(
                state,
                held=without_item(state.held, card),
                missed=without_item(state.missed, card),
                last_played=(*others, Played(card, guessed=True)),
            )
        tokens = _tokens_after_a_guess(state, state.late_scorers)
        return replace(state, tokens=tokens, open_guess=None)


@dataclass(frozen=True)
class Fix:
    """The table corrects a count. It stops at 0, which wins."""

    seat: int
    change: int

    def apply(self, state: State) -> State:
        _require_unfinished(state)
        require(self.seat in state.seats, "there is no such seat")
        count = max(0, state.tokens[self.seat] + self.change)
        return replace(state, tokens=with_item(state.tokens, self.seat, count))


@dataclass(frozen=True)
class SetSeconds:
    """Turns are this long from now on."""

    seconds: int

    def apply(self, state: State) -> State:
        _require_unfinished(state)
        return replace(state, table=replace(state.table, seconds=self.seconds))


@dataclass(frozen=True)
class SkipTurn:
    """Passes the turn on before the roll."""

    def apply(self, state: State) -> State:
        _require_between_turns(state)
        return replace(state, guesser=state.next_guesser)


@dataclass(frozen=True)
class HandTo:
    """Makes this seat the Guesser, if it is playing.

    Taking back an old change of seats would shift all the turns since. This puts that right.
    """

    seat: int

    def apply(self, state: State) -> State:
        return replace(state, guesser=self.seat) if self.seat in state.playing else state


@dataclass(frozen=True)
class SitOut:
    """A player leaves the table for now, and keeps their tokens."""

    seat: int

    def apply(self, state: State) -> State:
        _require_between_turns(state)
        away = state.seating.after_leaving(self.seat).away
        guesser = state.next_guesser if self.seat == state.guesser else state.guesser
        return replace(state, guesser=guesser, away=away)


@dataclass(frozen=True)
class Join:
    """This color comes back, or else sits last with the mean of the tokens in play, rounded up.

    One that comes back and `goes_next` takes the turn that it has only just missed.
    """

    color: Color
    goes_next: bool = False
    by_phone: bool = False

    def apply(self, state: State) -> State:
        _require_between_turns(state)
        table = state.table
        if self.color in table.players:
            seat = table.players.index(self.color)
            away = state.seating.after_returning(seat).away
            return replace(state, away=away, guesser=seat if self.goes_next else state.guesser)
        require(self.color in table.unworn, "players must be different colors, at most 6")
        require(state.has_room, "nobody else can join")
        mean = ceil(sum(state.tokens[seat] for seat in state.playing) / len(state.playing))
        table = replace(table, players=(*table.players, self.color), second_colors=())
        return replace(state, table=table, tokens=(*state.tokens, mean))


@dataclass(frozen=True)
class Rename(Renaming):
    """A seat gets a name, or loses it if the name is empty."""

    def apply(self, state: State) -> State:
        if not self.by_phone:
            _require_between_turns(state)
        return replace(state, table=state.table.renamed(self))


@dataclass(frozen=True)
class FinishNow:
    """Ends the game early. Of those who are playing, the fewest tokens win."""

    def apply(self, state: State) -> State:
        _require_between_turns(state)
        return replace(state, finished_early=True)


@dataclass(frozen=True)
class FinishRound:
    """Ends a game of teams early, once every team has had its turn in this round."""

    def apply(self, state: State) -> State:
        _require_between_turns(state)
        require(state.table.teams, "there are no teams")
        return replace(state, last_round=True)


def _tokens_after_a_guess(state: State, scorers: tuple[int, ...]) -> tuple[int, ...]:
    """Each scorer has one token fewer. One of a couple can be at 0 already, and stays there."""
    return tuple(
        max(0, count - 1) if seat in scorers else count for seat, count in enumerate(state.tokens)
    )


def _after_playing_the_card(state: State, *, guessed: bool) -> State:
    card = state.card
    if card is None:
        return state
    played = (*state.played, Played(card, guessed))
    missed = state.missed if guessed else (*state.missed, card)
    return replace(state, held=without_item(state.held, card), played=played, missed=missed)


def _require_between_turns(state: State) -> None:
    _require_unfinished(state)
    require(not state.in_turn, "that has to wait for the end of the turn")


def _require_unfinished(state: State) -> None:
    require(not state.winners, "the game is over")


def _require_clock(state: State) -> None:
    _require_unfinished(state)
    require(state.clock_started, "the clock has not started")
