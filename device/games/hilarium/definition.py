"""Hilarium as the gadget knows it."""

from device.games.definition import GameDefinition
from device.games.hilarium import screens
from device.games.hilarium.demo import DEMO
from device.games.hilarium.draft import Draft
from device.games.hilarium.first_questions import FIRST_QUESTIONS
from device.games.hilarium.game import HilariumGame
from device.games.hilarium.how_to_play import how_to_play
from device.games.hilarium.options import OPTIONS
from device.games.hilarium.page import HilariumPage
from device.games.hilarium.phones import HilariumPhones
from device.games.hilarium.progress import Progress, begin
from device.games.hilarium.setup import set_up
from rules import hilarium, hilarium_dealer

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
