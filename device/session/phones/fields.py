"""The text field of each phone: what it asks for, and what comes of the text that it sends."""

from collections.abc import Collection
from dataclasses import dataclass

from device.languages.marking import _
from device.options import LONGEST_NAME
from device.session.phones.cards import add_card, card_field, who_writes
from device.session.phones.names import TypedNames
from device.session.phones.play import Play
from device.session.phones.seats import GO_BACK, are_you
from device.session.phones.typed_text import Refused, tidy
from device.session.session import Session
from device.ui.people import label_of
from device.ui.phone import PhoneButton, PhoneView, Tap, TextField
from device.ui.response import SILENCE, Response
from rules.seats import Seat

_PHONES_TO_REMEMBER = 400
_NAME_FIELD = TextField("name", _("Your name"), _("That's me"), LONGEST_NAME)
_TO_NAME = PhoneButton(_("Correct my name"), "switch")
_TO_CARDS = PhoneButton(_("Write cards"), "switch")
_TO_WRITERS = PhoneButton(_("Somebody else writes"), "switch")
_SWITCH_BACK = GO_BACK._replace(kind="switch")


@dataclass
class _Typing:
    """How one phone's typing stands. This outlasts its connection, since the page reloads.

    `taken` is the id of its last tap whose text was taken, and `problem` says why a later one was
    not. The tap `to_confirm` waits for the answer to a `question`. A phone that `has_switched` has
    asked for the other field than its usual one. One that is passed round `asks_who_writes`, and
    keeps that `writer` until the next turn.
    """

    taken: str = ""
    problem: str = ""
    to_confirm: Tap | None = None
    question: PhoneView | None = None
    has_switched: bool = False
    asks_who_writes: bool = False
    writer: Seat | None = None


class Fields:
    """A text counts only if its phone has the field for it at that moment."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._room = session.household.phones
        self._names = TypedNames(session.household)
        self._typing: dict[str, _Typing] = {}

    @property
    def phones(self) -> Collection[str]:
        """Those that have sent a text."""
        return self._typing.keys()

    def added_to(self, view: PhoneView, play: Play | None, phone: str) -> PhoneView:
        """The view with this phone's field, or else the question that takes its place."""
        typing = self._typing.get(phone) or _Typing()
        if not (play and _writes_for_many(play, phone)):
            typing.asks_who_writes = False
            typing.writer = None
        elif typing.asks_who_writes:
            question = who_writes(play, _SWITCH_BACK)
            return question._replace(title=view.title, text_taken=typing.taken)
        field, switch = self._field_and_switch(play, phone, typing)
        if field is None or GO_BACK in view.buttons:
            field = None
            typing.problem = ""
            typing.question = None
        elif typing.question:
            return typing.question._replace(corner=view.corner, text_taken=typing.taken)
        elif typing.problem:
            field = field._replace(problem=typing.problem)
        buttons = (*view.buttons, switch) if switch else view.buttons
        return view._replace(field=field, buttons=buttons, text_taken=typing.taken)

    def is_meant(self, phone: str, tap: Tap) -> bool:
        """Whether this tap concerns the field, or its question."""
        typing = self._typing.get(phone) or _Typing()
        is_asked = typing.asks_who_writes or typing.question is not None
        return is_asked or tap.kind in ("name", "add_card", "switch")

    def take(self, play: Play | None, phone: str, tap: Tap, now: float) -> Response | None:
        typing = self._typing[phone] = self._typing.pop(phone, _Typing())
        if len(self._typing) > _PHONES_TO_REMEMBER:
            del self._typing[next(iter(self._typing))]
        is_confirmed = tap.kind == "take_over"
        if is_confirmed and typing.to_confirm:
            tap = typing.to_confirm
        typing.problem = ""
        typing.question = None
        if play and _writes_for_many(play, phone) and tap.kind != "add_card":
            return _choose_writer(play, typing, tap)
        field, switch = self._field_and_switch(play, phone, typing)
        if tap.kind == "switch" and switch:
            typing.has_switched = not typing.has_switched
        if field is None or tap.kind != field.kind:
            return None
        try:
            text = tidy(tap.text, field.longest, self._session.household.shelf.font)
            if play and field.kind == "add_card":
                response = add_card(play, phone, _author(play, phone, typing), text)
            elif (person := self._names.whom_to_confirm(play, phone, text)) and not is_confirmed:
                why = _("Somebody has played here by that name. Say yes only if that was you.")
                typing.question = are_you(label_of(person), why, None, "")
                typing.to_confirm = tap
                return SILENCE
            else:
                response = self._names.give(play, phone, text, now)
                typing.has_switched = False
        except Refused as refusal:
            typing.problem = refusal.reason
            return None
        typing.taken = tap.id
        return response

    def _field_and_switch(
        self, play: Play | None, phone: str, typing: _Typing
    ) -> tuple[TextField | None, PhoneButton | None]:
        """The phone's field, and the button that brings up its other one."""
        if play is None:
            is_known = self._room.person_of(phone) is not None or self._room.is_passed_round(phone)
            return None if is_known else _NAME_FIELD, None
        if not play.has_a_place(phone):
            needs_no_name = play.side.has_teams or phone in self._room.waiting
            return None if needs_no_name else _NAME_FIELD, None
        if play.side.has_secrets_out:
            return None, None
        seat = play.seat_of(phone)
        if seat is None:
            return _on_a_shared_phone(play, typing.writer)
        for_cards = card_field(play) if play.side.takes_cards else None
        if play.seats[seat].name:
            return (_NAME_FIELD, _SWITCH_BACK) if typing.has_switched else (for_cards, _TO_NAME)
        if for_cards is None:
            return _NAME_FIELD, None
        return (for_cards, _SWITCH_BACK) if typing.has_switched else (_NAME_FIELD, _TO_CARDS)


def _writes_for_many(play: Play, phone: str) -> bool:
    """Whether this phone is passed round, and cards can be written now."""
    if play.side.has_secrets_out or not play.side.takes_cards:
        return False
    return play.has_a_place(phone) and play.seat_of(phone) is None


def _choose_writer(play: Play, typing: _Typing, tap: Tap) -> Response:
    if tap.kind == "switch":
        typing.asks_who_writes = not typing.asks_who_writes
    elif tap.kind == "sit" and tap.seat is not None and tap.seat < len(play.seats):
        typing.asks_who_writes = False
        typing.writer = play.seats[tap.seat]
    return SILENCE


def _on_a_shared_phone(
    play: Play, writer: Seat | None
) -> tuple[TextField | None, PhoneButton | None]:
    if not play.side.takes_cards:
        return None, None
    if writer is None or writer not in play.seats:
        return None, _TO_CARDS
    return card_field(play, label_of(writer)), _TO_WRITERS


def _author(play: Play, phone: str, typing: _Typing) -> Seat:
    seat = play.seat_of(phone)
    author = typing.writer if seat is None else play.seats[seat]
    assert author
    return author
