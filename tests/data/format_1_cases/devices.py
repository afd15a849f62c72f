from typing import assert_type

from rl_typing import DeviceSpec, DeviceType, as_device


def move(source: DeviceType, target: DeviceType) -> DeviceType:
    return target or source


def default() -> DeviceType:
    return "cpu"


def resolve(device: DeviceType | None) -> DeviceSpec:
    return as_device(default() if device is None else device)


configured: DeviceSpec = 1
assert move("cpu", configured) == move(0, 1) == 1
assert resolve(None) == "cpu"
assert assert_type(as_device("0"), str | int) == 0
