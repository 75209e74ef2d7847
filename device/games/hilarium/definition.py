"""Hilarium as the gadget knows it."""

from device.games.definition import GameDefinition
from device.games.hilarium import screens
from device.games.hilarium.demo import DEMO
from device.games.hilarium.draft import Draft
from device.games.hilarium.first_questions import FIRST_QUESTIONS
from device.games.hilarium.game import HilariumGame
from device.games.hilarium.options import OPTIONS
from device.games.hilarium.page import HilariumPage
from device.games.hilarium.phones import HilariumPhones
from device.games.hilarium.progress import Progress, begin
from device.games.hilarium.setup import set_up
from device.languages.marking import _
from rules import hilarium, hilarium_dealer

_HOW_TO_PLAY = (
    _("No cards? Before the deal, press SWAP and choose cards."),
    _("I keep the money. Choose a Seat 1, and count on clockwise."),
    _("Shuffle and deal five each. Turn up one more: the ante card."),
    _("All act their cards at once. If I show a color, use that side."),
    _("Never say your card's words, or forms of them, unless in quotes."),
    _("See your action? Show the cards, keep one each, and refill."),
    _("The ante card's twin takes the pot. Hit CORRECT!"),
    _("Got the Gotcha? Give it to whoever you match. They don't draw."),
    _("No match anywhere? Press SWAP, and I say what to do."),
    _("One card left to draw? Whoever showed first takes it."),
    _("Handed the Gotcha for your last card? Your hand is not empty."),
    _("No pile left and your hand is empty? ROLL for Stop!"),
    _("Matched card +10. Card left −10. Gotcha −30."),
    _("The ante card and its twin do not count as matched."),
    _("Run out of Bucks and you are out. The richest wins."),
    _("Never count your Bucks: there is a fine, in this menu."),
    _("Before the deal, SWAP opens the menu: people, cards, fines."),
)

HILARIUM = GameDefinition(
    options=OPTIONS,
    home_screen=screens.home,
    first_questions=FIRST_QUESTIONS,
    set_up=set_up,
    how_to_play=_HOW_TO_PLAY,
    demo=DEMO,
    begin=begin,
    open=HilariumGame,
    page=HilariumPage,
    phones=HilariumPhones,
    save_tags={
        Progress: "Progress",
        Draft: "Draft",
        hilarium_dealer.Round: "Round",
        hilarium.Table: "Table",
        hilarium.State: "State",
        hilarium.Tally: "Tally",
        hilarium.Bust: "Bust",
        hilarium.Ante: "Ante",
        hilarium.Settle: "Settle",
        hilarium.Fine: "Fine",
        hilarium.Fix: "Fix",
        hilarium.SitOut: "SitOut",
        hilarium.LeaveRound: "LeaveRound",
        hilarium.Join: "Join",
        hilarium.Rename: "Rename",
        hilarium.UseCards: "UseCards",
        hilarium.FinishNow: "FinishNow",
    },
)
