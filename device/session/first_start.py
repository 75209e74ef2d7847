"""What a gadget asks once, because it cannot know: the language, the players and their cards.

Each answer is saved as a setting. So nothing is asked that the config answers, and after a power
cut the questions go on where they were.
"""

from collections.abc import Callable
from functools import partial

from device.games.definition import Definition
from device.languages import LANGUAGES, catalog
from device.languages.marking import _, pgettext, translated
from device.session.session import Session
from device.ui.labels import GLOBE
from device.ui.page import Action, Page
from device.ui.questions import Heading, ListPage, Option
from device.ui.response import CLOSE_ALL, Response

# Makes a question's page from what follows its answer, unless there is nothing to ask.
_Ask = Callable[[Action], Page | None]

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


def first_question(
    session: Session, likely_language: str, last: Action = lambda: CLOSE_ALL
) -> Page | None:
    """The first open question, if no game has ever been played. `last` follows the answers."""
    settings = session.household.settings
    if settings.saved.introduced:
        return None

    def accept_language(then: Action, code: str) -> Response:
        session.set_language(code)
        return then()

    def ask_language(then: Action) -> Page:
        return LanguagePage(likely_language, partial(accept_language, then))

    language: list[_Ask] = [] if "language" in settings.in_force else [ask_language]
    return _in_turn([*language, *_open_questions(session)], last)


def start_after_asking(session: Session) -> Response:
    """Start the game on offer. The first time, it asks what it has not been told."""
    page = None
    if session.is_first_game:
        page = _in_turn(_open_questions(session), session.start_offered_game)
    return Response(open=page) if page else session.start_offered_game()


def _open_questions(session: Session) -> list[_Ask]:
    """Those questions of the game on offer that no setting answers."""
    household = session.household
    definition = session.definition
    questions = definition.first_questions
    if questions is None:
        return []

    def is_open(game: Definition, key: str) -> bool:
        return f"{game.name}.{key}" not in household.settings.in_force

    others = [game for game in session.games.values() if game is not definition]
    unseated = [game for game in others if is_open(game, "players")]

    def seat_other_games(count: int) -> None:
        for game in unseated:
            if game.first_questions and game.name not in household.settings.saved.introduced:
                # BACK may have returned to this question.
                household.settings.forget(f"{game.name}.players")
                game.first_questions.seat(household, count)

    asked: dict[str, _Ask] = {"players": partial(questions.players, household, seat_other_games)}
    asked |= {key: partial(ask, household) for key, ask in questions.others.items()}
    return [ask for key, ask in asked.items() if is_open(definition, key)]


def _in_turn(questions: list[_Ask], last: Action) -> Page | None:
    """The first of these questions, whose answer opens the next. BACK returns to the one before."""
    if not questions:
        return None

    def go_on() -> Response:
        page = _in_turn(questions[1:], last)
        return Response(open=page) if page else last()

    return questions[0](go_on) or _in_turn(questions[1:], last)
