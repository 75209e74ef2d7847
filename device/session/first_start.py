"""What a gadget asks once, because it cannot know: the language, the players and their cards.

Each answer is saved as a setting. So nothing is asked that the config answers, and after a power
cut the questions go on where they were.
"""

from collections.abc import Callable
from functools import partial

from device.languages import LANGUAGES, catalog
from device.languages.marking import _, pgettext, translated
from device.session.session import Session
from device.ui.labels import GLOBE
from device.ui.page import Action, Page
from device.ui.questions import Heading, ListPage, Option
from device.ui.response import CLOSE_ALL, Response

# Translators: the name of your own language, as its speakers write it.
_OWN_NAME = pgettext("this language", "English")


class LanguagePage(ListPage[str]):
    """The languages, each in its own name. The page speaks the one that is selected."""

    def __init__(self, start: str, accept: Callable[[str], Response]) -> None:
        options = [Option(code, code, translated(_OWN_NAME, catalog(code))) for code in LANGUAGES]
        heading = Heading("language", _("language").capitalize(), corner=GLOBE)
        super().__init__(heading, options, accept, start)

    @property
    def language(self) -> str:
        return self.value


def first_question(session: Session, likely_language: str) -> Page | None:
    """The first question that is still open, if no game has ever been played."""
    household = session.household
    if household.settings.saved.introduced:
        return None
    definition = session.definition

    def accept_language(then: Action, code: str) -> Response:
        session.set_language(code)
        return then()

    def ask_language(then: Action) -> Page:
        return LanguagePage(likely_language, partial(accept_language, then))

    def seat_other_games(count: int) -> None:
        for game in session.games.values():
            is_open = game is not definition and f"{game.name}.players" not in settings
            if is_open and game.first_questions:
                game.first_questions.seat(household, count)

    settings = household.settings.in_force
    asked_by_key: dict[str, Callable[[Action], Page]] = {"language": ask_language}
    if questions := definition.first_questions:
        ask_players = partial(questions.players, household, seat_other_games)
        asked_by_key[f"{definition.name}.players"] = ask_players
        asked_by_key[f"{definition.name}.cards"] = partial(questions.cards, household)
    return _in_turn([ask for key, ask in asked_by_key.items() if key not in settings])


def start_after_asking(session: Session) -> Response:
    """Start the game on offer. The first time, it may have to ask about its cards."""
    household = session.household
    definition = session.definition
    is_known = f"{definition.name}.cards" in household.settings.in_force
    was_played = definition.name in household.settings.saved.introduced
    if is_known or was_played or not (session.asks_questions and definition.first_questions):
        return session.start_offered_game()
    return Response(open=definition.first_questions.cards(household, session.start_offered_game))


def _in_turn(questions: list[Callable[[Action], Page]]) -> Page | None:
    """The first of these questions, whose answer opens the next. BACK returns to the one before."""
    if not questions:
        return None

    def go_on() -> Response:
        page = _in_turn(questions[1:])
        return Response(open=page) if page else CLOSE_ALL

    return questions[0](go_on)
