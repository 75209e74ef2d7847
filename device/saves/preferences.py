"""What was chosen on the gadget, and how that stands beside the config file.

Settings go by their dotted keys, such as `hedbanz.seconds` or `hedbanz.names.red`.
"""

from dataclasses import dataclass, field, replace

from device.options import Values

VOLUMES = (1, 2, 3)


@dataclass(frozen=True)
class Preferences:
    """The settings that were `chosen` on the gadget, and the config file's last value for each key.

    `introduced` names the games whose first questions need never be asked again.
    """

    chosen: Values = field(default_factory=dict)
    last_file: Values = field(default_factory=dict)
    sound: bool = True
    volume: int = VOLUMES[-1]
    introduced: tuple[str, ...] = ()

    def after_config_change(self, file: Values) -> "Preferences":
        """Forget the choice for each key to which the file now gives a new value.

        A key that has only gone from the file ends no choice, and nor does its coming back
        unchanged. So a file that is emptied or lost for a while costs nothing.
        """
        changed = {key for key, value in file.items() if self.last_file.get(key) != value}
        chosen = {key: value for key, value in self.chosen.items() if key not in changed}
        # A name that the file has just given to one seat leaves the seat that it was chosen for.
        new_names = {str(file[key]).casefold() for key in changed if ".names." in key}
        chosen |= {
            key: ""
            for key, value in chosen.items()
            if ".names." in key and str(value).casefold() in new_names
        }
        return replace(self, chosen=chosen, last_file={**self.last_file, **file})
