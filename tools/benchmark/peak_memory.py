"""The most memory that this process has used, in bytes."""

from pathlib import Path


def peak_memory():
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024
