"""Hilarium as the gadget knows it."""

from device.games.definition import GameDefinition
from device.games.hilarium import screens
from device.games.hilarium.demo import DEMO
from device.games.hilarium.first_questions import FIRST_QUESTIONS
from device.games.hilarium.game import HilariumGame
from device.games.hilarium.how_to_play import how_to_play
from device.games.hilarium.options import OPTIONS
from device.games.hilarium.page import HilariumPage
from device.games.hilarium.phones import HilariumPhones
from device.games.hilarium.progress import Progress, begin
from device.games.hilarium.setup import set_up
from device.saves.codec import tags_of
from rules import hilarium

HILARIUM = GameDefinition(
    options=OPTIONS,
    home_screen=screens.home,
    first_questions=FIRST_QUESTIONS,
    set_up=set_up,
    how_to_play=how_to_play,
    demo=DEMO,
    begin=begin,
    open=HilariumGame,
    page=HilariumPage,
    phones=HilariumPhones,
    save_tags=tags_of(Progress, hilarium),
)
