"""Hedbanz as the gadget knows it."""

from device.games.definition import GameDefinition
from device.games.hedbanz import screens
from device.games.hedbanz.deck_page import ask_about_packs
from device.games.hedbanz.demo import DEMO
from device.games.hedbanz.first_questions import FIRST_QUESTIONS
from device.games.hedbanz.game import HedbanzGame
from device.games.hedbanz.how_to_play import how_to_play
from device.games.hedbanz.options import OPTIONS
from device.games.hedbanz.page import HedbanzPage
from device.games.hedbanz.phones import HedbanzPhones
from device.games.hedbanz.progress import Progress, begin
from device.games.hedbanz.setup import set_up
from device.games.hedbanz.word_list import play_word_list
from device.saves.codec import tags_of
from rules import hedbanz, hedbanz_cards

HEDBANZ = GameDefinition(
    options=OPTIONS,
    home_screen=screens.home,
    first_questions=FIRST_QUESTIONS,
    set_up=set_up,
    how_to_play=how_to_play,
    demo=DEMO,
    begin=begin,
    open=HedbanzGame,
    page=HedbanzPage,
    phones=HedbanzPhones,
    play_word_list=play_word_list,
    ask_about_packs=ask_about_packs,
    save_tags=tags_of(Progress, hedbanz, hedbanz_cards),
)
