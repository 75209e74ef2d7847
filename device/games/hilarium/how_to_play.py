"""Explains Hilarium, for the cards in play."""

from device.languages.marking import _
from rules.hilarium import Table

_WORDS = _("Never say your card's words, or forms of them, unless in quotes.")
_PAYOUT = _("Matched card +10. Card left −10. Gotcha −30.")
_GOING_BROKE = _("Run out of Bucks and you are out. The richest wins.")
_MENU = _("Before the deal, SWAP opens the menu: people, cards, fines.")
_ON_PAPER = (
    _("All act 5 cards at once. Same action? Earn, and refill. None left? ROLL. The richest wins."),
    _("I am the bank. One of you is Seat 1, and the numbers go clockwise."),
    _("Shuffle and deal five each. Turn up one more: the ante card."),
    _("All act their cards at once. If I show a color, use that side."),
    _WORDS,
    _("See your action? Show the cards, keep one each, and refill."),
    _("The ante card's twin takes the pot. Hit CORRECT!"),
    _("Got the Gotcha? Give it to whoever you match. They don't draw."),
    _("No match anywhere? Press SWAP, and I say what to do."),
    _("One card left to draw? Whoever showed first takes it."),
    _("Match your last card but get the Gotcha? You can't call Stop."),
    _("No pile left and your hand is empty? ROLL for Stop!"),
    _PAYOUT,
    _("The ante card and its twin do not count as matched."),
    _GOING_BROKE,
    _("Never count your Bucks: there is a fine, in this menu."),
    _MENU,
)
_ON_PHONES = (
    _("All act 5 cards at once. Same action? Both tap card and name to earn. The richest wins."),
    _("I am the bank. ROLL deals five cards to each phone."),
    _WORDS,
    _("See your action? Both tap the card, then each other's name."),
    _("Got the twin of the card on the pot? Tap it, then the pot."),
    _("Got the Gotcha? It goes to whoever you match next."),
    _("I stop the round when the pile is gone and a hand is empty."),
    _PAYOUT,
    _GOING_BROKE,
    _MENU,
)


def how_to_play(table: Table) -> tuple[str, ...]:
    """The first page is all that a first game needs."""
    return _ON_PHONES if table.cards == "phones" else _ON_PAPER
