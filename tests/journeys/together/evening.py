"""One evening: a gadget, and the oracle that is kept beside it and compared with it."""

from random import Random

from tests.journeys.together import config_file
from tests.journeys.together.gadget import Gadget
from tests.journeys.together.oracle.cards import Cards
from tests.journeys.together.oracle.expect import expect
from tests.journeys.together.oracle.family import Family
from tests.journeys.together.oracle.hedbanz import HedbanzTable
from tests.journeys.together.oracle.hilarium import HilariumTable


class Evening:
    """A step does something to the `gadget`, and tells the oracle what that should mean.

    `table` is the present game. `next_players` has the people whom the next game of each kind must
    seat, where that is certain. `events` collects what a step has done, for the coverage.
    """

    def __init__(self, seed, folder):
        self.chance = Random(seed)
        self.own_list = config_file.own_list(seed, self.chance)
        list_path = folder / "words.txt"
        config_file.write_list(self.own_list, list_path)
        self.settings = config_file.first_settings(seed, self.chance, self.own_list and list_path)
        self.gadget = Gadget(config_file.as_toml(self.settings), seed)
        self.family = Family()
        for name in self.settings["hedbanz.easy_names"]:
            self.family.person(name).easy = True
        self.cards = Cards(self.own_list, self.family)
        self.table = None
        self.next_players = {}
        self.stalled_taps = []
        self.events = set()

    def look(self):
        """Compare everything that can be seen with what the oracle knows."""
        gadget = self.gadget
        status = gadget.status()
        game = status["game"]
        screen = gadget.screen
        views = gadget.views()
        table = self.table
        self._follow_guests()
        table.check_newcomers(screen, views)
        table.check_phones(views, self.family)
        table.check(game, screen, views, self.family)
        if table.name == "hedbanz":
            self.cards.check(game, screen, views)
        winning_keys = game["winners"] if screen.name in (table.result, "missed") else ()
        winners = [table.seated[game["players"].index(key)] for key in winning_keys]
        self.family.record_result(table.number, winners)
        self.family.check_scoreboard(status["scoreboard"])

    def wait(self, seconds):
        self.gadget.wait(seconds)
        self.look()

    def begin_game(self):
        """The gadget has just started a game. See who sits where, and where the cards are."""
        if self.gadget.screen.name == "phones":
            self.gadget.press("roll")
        game = self.gadget.game
        number = self.table.number + 1 if self.table else 1
        place, labels = self._read_the_menu()
        if "tokens" in game:
            seated = list(map(self.wearer, game["players"], labels))
            teams = self.settings["hedbanz.teams"]
            self.table = HedbanzTable(number, seated, place, config_file.TOKENS, teams)
        else:
            seated = list(map(self.family.person, game["players"]))
            self.table = HilariumTable(number, seated, place)
        misspelled = {person.called for person in seated} & self.family.wrong_names
        assert not misspelled, f"a name that was corrected is back: {misspelled}"
        if wanted := self.next_players.get(self.table.name):
            self._check_who_plays(set(seated), set(wanted))
        self.cards.begin_game(self.table)
        self.note_seats()

    def _check_who_plays(self, seated, wanted):
        """Guests come on top of those who are expected, or in place of unnamed ones."""
        guests = seated.intersection(self.family.guests) - wanted
        replaced = {person for person in wanted - seated if guests and not person.has_name}
        expect("who plays the next game", seated - guests, wanted - replaced)

    def _follow_guests(self):
        table = self.table
        if table.follow_guests(self.gadget.names, self.family, self.gadget.connected):
            self.next_players[table.name] = None if table.config_was_edited else table.playing

    def wearer(self, color, label):
        """The person whom a list means by this label for this color."""
        return self.family.person(color if label.lower() == color else label)

    def note_seats(self):
        """The seats may have changed. Check their names, and expect them in the next game."""
        table = self.table
        self._follow_guests()
        self.next_players[table.name] = None if table.config_was_edited else table.playing
        if self.gadget.screen.name == table.between:
            _place, labels = self._read_the_menu()
            expect("the names", labels, [person.label for person in table.seated])

    def _read_the_menu(self):
        """Where the cards are, and the label of each seat."""
        gadget = self.gadget
        lines_before = len(gadget.log)
        gadget.menu()
        place = gadget.beside("cards")
        gadget.pick("names")
        labels = [row.label for row in gadget.screen.body.rows]
        gadget.close_lists()
        del gadget.log[lines_before:]
        return place, labels
