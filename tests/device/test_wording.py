from gettext import NullTranslations

from device.languages.marking import _, ngettext, pgettext, translated


class Backwards(NullTranslations):
    def gettext(self, text):
        return " ".join(reversed(text.split()))


def test_a_message_is_english_text_with_its_blanks_filled():
    assert _("{name} wins!", name="Zoë") == "Zoë wins!"
    assert pgettext("hint", "go on") == "go on"
    assert [ngettext("{count} round", "{count} rounds", n) for n in (1, 2)] == [
        "1 round",
        "2 rounds",
    ]


def test_a_message_in_a_blank_is_translated_too_and_a_name_is_not():
    message = _("{name} is {color}", name="Mary {0} Ann", color=_("dark red").upper())
    assert translated(message, Backwards()) == "RED DARK is Mary {0} Ann"
