"""The list of scenes. The docstring of each says what must hold.

tools/vm/board.c stands for the wires, and logs each change with the kernel's time. Above it are the
kernel's own interfaces, gpiod and lgpio from PyPI, udev, and the service under its own unit and
user. The installer has put it there, from a copy with CR LF line ends and no run bits. The service
differs in two ways: its dice are seeded, and /proc/cpuinfo names a Pi.

SPI, RPi.GPIO, and a Pi's firmware, device tree and pin registers are not in this machine. Debian
has no python3-lgpio, so installing that package is untested.
"""

from tools.vm.guest import hardware_scenes, phone_scene, service_scenes

# Each of these can run alone or after any that come before it, in one boot.
HARDWARE = (
    hardware_scenes.boot,
    hardware_scenes.pi_5,
    hardware_scenes.hedbanz_gpiod,
    hardware_scenes.hedbanz_lgpio,
    hardware_scenes.hilarium_gpiod,
    hardware_scenes.hilarium_lgpio,
    hardware_scenes.measure_gpiod,
    hardware_scenes.measure_lgpio,
    hardware_scenes.software_pwm_gpiod,
    hardware_scenes.software_pwm_lgpio,
    hardware_scenes.kill,
    hardware_scenes.busy_pin,
    hardware_scenes.panel,
    hardware_scenes.active_low,
)
# These run in real time, with their saves on the disk. From `upgrade` on, they share a machine.
SERVICE = (
    service_scenes.install,
    phone_scene.phones,
    service_scenes.upgrade,
    service_scenes.watchdog,
    service_scenes.power_off,
    service_scenes.power_cut,
)
# These carry a scene on in the next boot.
SEQUELS = (service_scenes.after_power_off, service_scenes.after_power_cut)
