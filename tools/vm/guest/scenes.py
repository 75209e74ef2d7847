"""The list of scenes."""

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
