"""A list that a simulator is handed goes on the shelf, and is played with the fewest questions."""

from functools import partial

from device.games.columns import ask_for_column
from device.games.definition import Definition
from device.games.household.own_lists import SHELF_IS_FULL
from device.languages.marking import ngettext
from device.session.first_start import first_question, start_after_asking
from device.session.home import ResumePage
from device.session.session import Session
from device.ui.response import CLOSE_ALL, Response, refusal
from device.words.pack import Pack


def play_new_list(session: Session, pack: Pack, likely_language: str) -> Response:
    """Play it in the game that takes a list, or say what is wrong with it."""
    definition = next(game for game in session.games.values() if game.play_word_list)
    pack = pack.dealt_on(session.household.table(definition.options).cards)
    play = partial(_play, session, definition, pack, likely_language)
    if pack.columns:
        return Response(open=ask_for_column(pack, play))
    return play(None) if pack.cards else refusal(pack.problem)


def _play(
    session: Session,
    definition: Definition,
    pack: Pack,
    likely_language: str,
    column: int | str | None,
) -> Response:
    assert pack.path
    assert definition.play_word_list
    household = session.household
    name = household.shelf.add(pack.path, column)
    if name is None:
        return refusal(SHELF_IS_FULL)
    household.settings.choose("game", definition.name)
    move = definition.play_word_list(household, name)
    count = ngettext("{count} card", "{count} cards", len(pack.cards))
    notice = "" if column else pack.problem or count
    game = session.game

    def start() -> Response:
        session.go_home()
        question = None
        if session.is_first_game:
            question = first_question(session, likely_language, session.start_offered_game)
        response = Response(open=question) if question else start_after_asking(session)
        return response._replace(close_all=True, notice=notice)

    def deal_from_it(now: float) -> Response:
        if game and session.definition is definition:
            game.submit(move, now)
        return Response(notice=notice)

    go_on = CLOSE_ALL._replace(move=deal_from_it)
    if game and not (game.finished or game.untouched):
        return CLOSE_ALL._replace(open=ResumePage(session.definition.name, go_on, start))
    if game and game.untouched and session.definition is definition:
        return go_on
    return start()
