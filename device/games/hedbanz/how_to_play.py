"""Explains Hedbanz, for the cards and the table in play."""

from device.languages.marking import _, joined
from rules.hedbanz import Table

_THE_CARD = {
    "paper": _("Mime the Guesser's card."),
    "screen": _("Mime the card I show."),
    "phones": _("Mime the card on your phone."),
}
_ITS_SECRET = {
    "paper": _("Wear a card that you can't see. After a right guess, put on a new one."),
    "screen": _("I show the card. Don't let the Guesser see me."),
    "phones": _("The card shows on every phone but the Guesser's."),
}


def how_to_play(table: Table) -> list[str]:
    """The first page is all that a first game needs."""
    if table.teams:
        who = _("Each team is a color.")
        goal = _("Guessed? CORRECT takes off a token. Get to 0 to win.")
        turn = _("Pick a Guesser and press ROLL. The rest of the team acts.")
    elif table.is_couple:
        who = _("You each have a color.")
        goal = _("CORRECT takes a token off both. Reach 0 in few turns.")
        turn = _("You play together, and take turns to guess. Guesser: press ROLL.")
    else:
        who = _("You each have a color.")
        goal = _("Guessed? CORRECT takes a token off you both. First to 0 wins.")
        turn = _("Guesser: press ROLL. The die picks who mimes your card.")
    return [
        joined(" ", [who, _THE_CARD[table.cards], goal]),
        _ITS_SECRET[table.cards],
        turn,
        _("Actor: ROLL starts the clock. No sounds, props or spelling."),
        _("Guessed it? Hit CORRECT, and go on while the clock runs."),
        _("Stuck? SWAP the card, but the Guesser gets an extra token."),
        _("Between turns, SWAP opens the menu: people, cards, seconds."),
    ]
