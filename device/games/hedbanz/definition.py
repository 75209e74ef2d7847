"""Hedbanz as the gadget knows it."""

from device.games.definition import GameDefinition
from device.games.hedbanz import screens
from device.games.hedbanz.demo import DEMO
from device.games.hedbanz.first_questions import FIRST_QUESTIONS
from device.games.hedbanz.game import HedbanzGame
from device.games.hedbanz.options import OPTIONS
from device.games.hedbanz.page import HedbanzPage
from device.games.hedbanz.phones import HedbanzPhones
from device.games.hedbanz.progress import Progress, begin
from device.games.hedbanz.setup import set_up
from device.games.hedbanz.word_list import play_word_list
from device.languages.marking import _
from rules import hedbanz, hedbanz_cards

_HOW_TO_PLAY = (
    _("Wear a card that you can't see. Lose all your tokens to win."),
    _("No cards? I can show them. Don't let the Guesser see me."),
    _("Guesser: press ROLL. The die picks who mimes your card."),
    _("Actor: ROLL starts the clock. No sounds, props or spelling."),
    _("Guessed it? Hit CORRECT and put on a new card."),
    _("A right guess takes one token off the Guesser and each Actor."),
    _("Stuck? SWAP the card, but the Guesser gets an extra token."),
    _("Two players play together, to finish in the fewest turns."),
    _("In teams there is no die. Act for your own team's Guesser."),
    _("Between turns, SWAP opens the menu: people, cards, seconds."),
)

HEDBANZ = GameDefinition(
    options=OPTIONS,
    home_screen=screens.home,
    first_questions=FIRST_QUESTIONS,
    set_up=set_up,
    how_to_play=_HOW_TO_PLAY,
    demo=DEMO,
    begin=begin,
    open=HedbanzGame,
    page=HedbanzPage,
    phones=HedbanzPhones,
    play_word_list=play_word_list,
    save_tags={
        Progress: "Progress",
        hedbanz.Table: "Table",
        hedbanz.State: "State",
        hedbanz.Roll: "Roll",
        hedbanz.CallTeam: "CallTeam",
        hedbanz.StartClock: "StartClock",
        hedbanz.Score: "Score",
        hedbanz.Swap: "Swap",
        hedbanz.EndTurn: "EndTurn",
        hedbanz.LateGuess: "LateGuess",
        hedbanz.Fix: "Fix",
        hedbanz.SetSeconds: "SetSeconds",
        hedbanz.SkipTurn: "SkipTurn",
        hedbanz.HandTo: "HandTo",
        hedbanz.SitOut: "SitOut",
        hedbanz.Join: "Join",
        hedbanz.Rename: "Rename",
        hedbanz.FinishNow: "FinishNow",
        hedbanz.FinishRound: "FinishRound",
        hedbanz_cards.Draw: "Draw",
        hedbanz_cards.Discard: "Discard",
        hedbanz_cards.GiveUp: "GiveUp",
        hedbanz_cards.Miss: "Miss",
        hedbanz_cards.MarkEasy: "MarkEasy",
        hedbanz_cards.UseCards: "UseCards",
    },
)
