"""What the table guide of each game says."""

from typing import NamedTuple

from device.languages.marking import Message, _, pgettext

Entry = tuple[Message, Message]


class Guide(NamedTuple):
    """A guide's title, its rules under their headings, and what each of BUTTON_NAMES does."""

    title: Message
    rules: tuple[Entry, ...]
    buttons: tuple[Message, Message, Message, Message]


BUTTON_NAMES = (
    pgettext("printed on the button", "ROLL"),
    pgettext("printed on the button", "CORRECT +"),
    pgettext("printed on the button", "SWAP −"),
    pgettext("printed on the button", "BACK"),
)

_HEDBANZ = Guide(
    _("Hedbanz Act Up! with Pantobox"),
    rules=(
        (
            pgettext("guide heading", "The aim"),
            _(
                "Be the first with no tokens. Everyone starts with 12, and the gadget keeps the "
                "count. For 3 to 6 players, or more in teams. Two play as one team: both reach "
                "zero in as few turns as they can."
            ),
        ),
        (
            pgettext("guide heading", "Get ready"),
            _(
                "Take a player card and the headband of its color. Shuffle the word cards and put "
                "them face down. Stand one in your headband without looking at it. On the gadget, "
                "SWAP opens setup: give the colors in seat order, from the youngest round to the "
                "left."
            ),
        ),
        (
            pgettext("guide heading", "Roll"),
            _(
                "The gadget names the Guesser, who presses ROLL. Another player's color makes that "
                "player the Actor. The Guesser's own color, or one that nobody has, makes "
                "everyone else act. With three players, each has a second color too."
            ),
        ),
        (
            pgettext("guide heading", "Act"),
            _(
                "The Actor presses ROLL and has 20 seconds to mime the Guesser's card: no sounds, "
                "no props, no spelling. The Guesser may call out any number of guesses. To make it "
                "easier, agree that the Guesser is told the hint at the top of the card."
            ),
        ),
        (
            pgettext("guide heading", "Score"),
            _(
                "For a right guess, hit CORRECT. The Guesser and every Actor each lose a token. "
                "Put on a new card and carry on while the clock runs."
            ),
        ),
        (
            pgettext("guide heading", "Stuck?"),
            _("The Guesser may press SWAP and take a new card, but then gets an extra token."),
        ),
        (
            pgettext("guide heading", "Time"),
            _(
                "At the long tone the turn is over. The card stays in the headband, and the player "
                "to the left guesses next."
            ),
        ),
        (
            pgettext("guide heading", "Winning"),
            _(
                "Whoever gets to zero wins, even as an Actor. Players who get there on the same "
                "guess win together."
            ),
        ),
        (
            pgettext("guide heading", "Coming and going"),
            _("Between turns, SWAP opens the menu: sit out, join, give names or see the scores."),
        ),
    ),
    buttons=(
        _("Roll the die, start the clock, go on. In a list: accept."),
        _("A right guess. Two slaps within 1.5 seconds count once. In a list: next."),
        _("A new card, and an extra token. In a list: previous."),
        _(
            "Tap to undo a guess or a swap. Hold for 1 second to pause and open the menu, and for "
            "5 to switch off."
        ),
    ),
)

_HILARIUM = Guide(
    _("Hilarium with Pantobox"),
    rules=(
        (
            pgettext("guide heading", "The aim"),
            _(
                "Be the richest after four rounds. Everyone starts with 100 Bucks, which the "
                "gadget keeps secret. For 2 to 8 players, each with a seat card, and one deck."
            ),
        ),
        (
            pgettext("guide heading", "Deal"),
            _(
                "The gadget takes an ante of 10 from everyone. Shuffle, deal five each, and put "
                "the rest on the mat. The gadget names a color: turn that edge up, hold your cards "
                "by their left ends and fan them. Turn the top card onto the ante space to begin. "
                "If it is the Gotcha, shuffle and deal again."
            ),
        ),
        (
            pgettext("guide heading", "Act"),
            _(
                "Everyone acts out their own cards, all at once, and watches for the same action. "
                "Make noises, sing or talk. But the words on your card, and variations of them, "
                "may not be spoken unless they are in quotes."
            ),
        ),
        (
            pgettext("guide heading", "Match"),
            _(
                "Show each other the two cards. If they match, each keeps one in a pile and draws "
                "back up to five. Two of a kind in your own hand go straight to your pile. If "
                "only one card is left to draw, whoever showed first takes it."
            ),
        ),
        (
            pgettext("guide heading", "No match?"),
            _(
                "Two or three players get stuck in most rounds. First check for the ante card's "
                "twin. Then everyone puts two cards under the draw pile, never the Gotcha, and "
                "draws two new ones."
            ),
        ),
        (
            pgettext("guide heading", "The pot"),
            _(
                "Play the twin of the ante card and the whole pot is yours. Those two cards do not "
                "score. A pot that nobody takes grows next round."
            ),
        ),
        (
            pgettext("guide heading", "The Gotcha"),
            _(
                "It matches nothing. When you make a match, hand it to your partner, who takes it "
                "in place of drawing. That holds for their last card too: their hand is then not "
                "empty, so they cannot call Stop."
            ),
        ),
        (
            pgettext("guide heading", "Stop!"),
            _(
                "When the draw pile is gone and a hand is empty, press ROLL. Tell the gadget who "
                "took the pot, who has the Gotcha, and each player's cards. A matched card earns "
                "10, a card left in hand costs 10, and the Gotcha costs 30. Whoever has no Bucks "
                "left is out."
            ),
        ),
        (
            pgettext("guide heading", "No counting"),
            _(
                "For tables that pay out play money, or keep notes: caught counting your Bucks? "
                "The first time is a warning. After that you pay the catcher 10. It is in the "
                "menu."
            ),
        ),
        (
            pgettext("guide heading", "Coming and going"),
            _("Between rounds, SWAP opens the menu: sit out, join, give names or see the scores."),
        ),
    ),
    buttons=(
        _("Go on, and Stop! In a list or a number: accept."),
        _("A fanfare for the pot. In a list or a number: next, or one more."),
        _("Nobody can match. In a list or a number: previous, or one less."),
        _(
            "Tap to go back a screen, or to reopen the last count. Hold for 1 second for the menu, "
            "and for 5 to switch off."
        ),
    ),
)

GUIDES = {"hedbanz": _HEDBANZ, "hilarium": _HILARIUM}
