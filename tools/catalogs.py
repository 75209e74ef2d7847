"""`./dev languages`: finds the marked messages, updates each language's catalog and compiles it."""

from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from device.languages import FOLDER, LANGUAGES

SOURCE = Path(__file__).parents[1] / "device"


@cache
def marked():
    """Every message that the source marks, with the files that it is in."""
    template = Catalog(project="Pantobox")
    found = extract_from_dir(SOURCE, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, text, comments, context in found:
        place = (Path(file).as_posix(), None)
        template.add(text, locations=[place], auto_comments=comments, context=context)
    return template


def key_of(message):
    """What tells one message from all others: its context, and its English in the singular."""
    return message.context, message.id[0] if message.pluralizable else message.id


def read(code):
    """A language's catalog as its translator left it, or an empty one."""
    path = FOLDER / code / "messages.po"
    if not path.exists():
        return Catalog(locale=code, project="Pantobox", header_comment="", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalog):
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def untranslated(catalog):
    """The marked messages for which this catalog has no finished translation."""

    def is_done(message):
        strings = message and (message.string if message.pluralizable else [message.string])
        return bool(strings) and all(strings) and not message.fuzzy

    return [m for m in marked() if m.id and not is_done(catalog.get(key_of(m)[1], m.context))]


def main():
    for code in LANGUAGES[1:]:
        catalog = read(code)
        catalog.update(marked(), no_fuzzy_matching=True, update_creation_date=False)
        with (FOLDER / code / "messages.po").open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        (FOLDER / code / "messages.mo").write_bytes(compiled(read(code)))
        print(f"{code}: {len(untranslated(catalog))} of {len(marked())} messages to translate")


if __name__ == "__main__":
    main()
