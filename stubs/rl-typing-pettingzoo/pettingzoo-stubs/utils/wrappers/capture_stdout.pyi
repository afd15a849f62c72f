# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.

from pettingzoo.utils.capture_stdout import capture_stdout as capture_stdout
from pettingzoo.utils.env import ActionType as ActionType, AECEnv as AECEnv, AgentID as AgentID, ObsType as ObsType
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper

class CaptureStdoutWrapper(BaseWrapper[AgentID, ObsType, ActionType]):
    render_mode: str

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType]) -> None: ...
    def render(self) -> str: ...
    def __str__(self) -> str: ...
