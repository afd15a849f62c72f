# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.

from pettingzoo.utils.agent_selector import AgentSelector as AgentSelector
from pettingzoo.utils.average_total_reward import average_total_reward as average_total_reward
from pettingzoo.utils.conversions import (
    aec_to_parallel as aec_to_parallel,
    parallel_to_aec as parallel_to_aec,
    turn_based_aec_to_parallel as turn_based_aec_to_parallel,
)
from pettingzoo.utils.env import AECEnv as AECEnv, ParallelEnv as ParallelEnv
from pettingzoo.utils.random_demo import random_demo as random_demo
from pettingzoo.utils.save_observation import save_observation as save_observation
from pettingzoo.utils.wrappers import (
    AssertOutOfBoundsWrapper as AssertOutOfBoundsWrapper,
    BaseParallelWrapper as BaseParallelWrapper,
    BaseWrapper as BaseWrapper,
    CaptureStdoutWrapper as CaptureStdoutWrapper,
    ClipOutOfBoundsWrapper as ClipOutOfBoundsWrapper,
    OrderEnforcingWrapper as OrderEnforcingWrapper,
    TerminateIllegalWrapper as TerminateIllegalWrapper,
)
