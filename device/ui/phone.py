"""What a phone shows, and the taps that it sends. A view holds only what its phone may know."""

from typing import Literal, NamedTuple

from device.ui.screen import Row
from rules.colors import Color

TapKind = Literal[
    "sit",
    "take_over",
    "share",
    "stand_up",
    "show",
    "withdraw",
    "pair",
    "pot",
    "reveal",
    "start",
    "correct",
    "swap",
    "name",
    "add_card",
    "switch",
]


class Tap(NamedTuple):
    """Something that a player did on a phone. `id` makes it safe to send twice.

    `seat` is the seat to take, or the partner to show to. `cards` are the texts of the cards meant,
    so that a tap which arrives late cannot play a card that has taken their place. `moment` is
    the game's own mark for when the tap was offered, which the page hands back unread.
    `text` is what was typed into a field, just as it was typed.
    """

    id: str
    kind: TapKind
    seat: int | None = None
    cards: tuple[str, ...] = ()
    moment: str = ""
    text: str = ""


class PhoneButton(NamedTuple):
    """A button that sends a tap of this kind, with this `seat`, `cards` and `moment`."""

    label: str
    kind: TapKind
    seat: int | None = None
    color: Color | None = None
    enabled: bool = True
    cards: tuple[str, ...] = ()
    moment: str = ""


class Place(NamedTuple):
    """One of the five places of a hand. An empty one has no text."""

    text: str = ""
    is_gotcha: bool = False


class HandView(NamedTuple):
    """A hand of Hilarium. A tap on a card and then one on a partner, the pot or a card plays it.

    `partners` keep their places all through a round. `offered` is the card that is being held out
    to the seat `offered_to`, and choosing another card withdraws it. Nothing can be played unless
    the hand is `enabled`. Each tap carries the `moment`.
    """

    places: tuple[Place, ...]
    partners: tuple[PhoneButton, ...]
    pot_label: str
    ante: str
    pot_is_open: bool
    points_to_pot: bool
    offered: str
    offered_to: int | None
    enabled: bool
    moment: str = ""


class CardView(NamedTuple):
    """A card of Hedbanz, with the emoji of its picture if it has one."""

    text: str
    picture: str


class TextField(NamedTuple):
    """A field under a `label`, whose `button` sends a tap of this kind with the text.

    The page counts the characters against `longest`, but sends a longer text too. `problem` says
    why the last one was refused.
    """

    kind: Literal["name", "add_card"]
    label: str
    button: str
    longest: int
    problem: str = ""


class PhoneView(NamedTuple):
    """All that is on a phone at one moment.

    `title` says who the phone is and `corner` how the game stands. `headline` is for reading at a
    glance, over a `message`. `mood` colors those two. `seconds` is a running or paused clock.
    `text_taken` is the id of this phone's last tap whose text was taken. Until the page sees that,
    it keeps the text, even through views that have no `field`.
    """

    name: Literal["seats", "waiting", "hand", "turn"]
    title: str = ""
    color: Color | None = None
    corner: str = ""
    headline: str = ""
    message: str = ""
    mood: Literal["plain", "good", "bad", "urgent"] = "plain"
    seconds: int | None = None
    hand: HandView | None = None
    card: CardView | None = None
    rows: tuple[Row, ...] = ()
    buttons: tuple[PhoneButton, ...] = ()
    field: TextField | None = None
    text_taken: str = ""


class Address(NamedTuple):
    """Where phones can join, and its QR code as rows in which `#` is dark, with no margin."""

    url: str
    code: tuple[str, ...]


class PhoneViews(NamedTuple):
    """The view of each connected phone, by its id, to be shown in `language`.

    `join` is the address for a phone to show to its neighbor.
    """

    by_phone: dict[str, PhoneView]
    language: str
    join: Address | None


NetworkProblem = Literal["starting", "no_extra", "no_network", "busy_port", "not_listening"]


class Network(NamedTuple):
    """The addresses that are being served, the likeliest first, or else the `problem`."""

    addresses: tuple[Address, ...] = ()
    problem: NetworkProblem | None = "starting"
    port: int = 0
