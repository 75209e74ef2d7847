"""Makes what use it can of a bad config file, so that the gadget can name the error and play on."""

from collections.abc import Iterator
from contextlib import suppress

from device.config import hardware
from device.config.errors import lines_of
from device.config.load import Config, ConfigFile, Sections, config_from, settings_in
from device.input_errors import ConfigError
from device.options import FileSettings


def salvaged(file: ConfigFile) -> Config:
    """The valid sections, with the defaults in place of the others. Its pins may still clash."""
    values = settings_in(file.sections)
    return Config(FileSettings(values, file.folder, is_stand_in=True), hardware.wiring_from(values))


def stand_ins(file: ConfigFile, last_good: Sections) -> Iterator[Config]:
    """Configs to play on with, the best first. The last one has the default wiring.

    The last good settings come before what is valid in the file. The file's own wiring is tried
    first with both, because the error can be shown only on the panel that is fitted now.
    """
    wiring = {name: part for name, part in file.sections.items() if name in hardware.SECTIONS}
    panel = {name: part for name, part in wiring.items() if name == "display"}
    default_panel: Sections = {"display": {}}
    own_settings = {name: part for name, part in file.sections.items() if name not in wiring}
    bases = [last_good, own_settings] if last_good else [own_settings]
    for base in bases:
        for on_top in (wiring, panel, {}, default_panel):
            with suppress(ConfigError):
                config = config_from({**base, **on_top}, file.folder)
                yield config._replace(settings=config.settings._replace(is_stand_in=True))


def is_in_doubt(file: ConfigFile, section: str) -> bool:
    """Whether the file seems to say something of this part of the hardware that cannot be read."""
    if not file.errors:
        return False
    own_keys = hardware.SECTIONS[section].values
    for line in lines_of(file.text):
        if line.keys[:1] == (section,):
            if section not in file.sections:
                return True
        elif line.keys and line.keys[-1] in own_keys:
            # The key is outside its section, as it is when the heading is misspelled.
            return True
    return False


def panel_may_be_dark(file: ConfigFile, stand_in: Config) -> bool:
    """Whether the file asks for another panel than the stand-in has, or for an unknown one."""
    if is_in_doubt(file, "display"):
        return True
    return "display" in file.sections and salvaged(file).wiring.display != stand_in.wiring.display
