# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.

from pettingzoo.utils.wrappers.agent_indicator import (
    AgentIndicatorParallelV1 as AgentIndicatorParallelV1,
    AgentIndicatorV1 as AgentIndicatorV1,
)
from pettingzoo.utils.wrappers.assert_out_of_bounds import AssertOutOfBoundsWrapper as AssertOutOfBoundsWrapper
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper
from pettingzoo.utils.wrappers.base_parallel import BaseParallelWrapper as BaseParallelWrapper
from pettingzoo.utils.wrappers.black_death import BlackDeathParallelV4 as BlackDeathParallelV4
from pettingzoo.utils.wrappers.capture_stdout import CaptureStdoutWrapper as CaptureStdoutWrapper
from pettingzoo.utils.wrappers.clip_out_of_bounds import ClipOutOfBoundsWrapper as ClipOutOfBoundsWrapper
from pettingzoo.utils.wrappers.clip_reward import (
    ClipRewardParallelV1 as ClipRewardParallelV1,
    ClipRewardV1 as ClipRewardV1,
)
from pettingzoo.utils.wrappers.color_reduction import (
    ColorReductionObservationParallelV1 as ColorReductionObservationParallelV1,
    ColorReductionObservationV1 as ColorReductionObservationV1,
)
from pettingzoo.utils.wrappers.delay_observation import (
    DelayObservationParallelV1 as DelayObservationParallelV1,
    DelayObservationV1 as DelayObservationV1,
)
from pettingzoo.utils.wrappers.dtype import (
    DtypeObservationParallelV1 as DtypeObservationParallelV1,
    DtypeObservationV1 as DtypeObservationV1,
)
from pettingzoo.utils.wrappers.flatten import (
    FlattenObservationParallelV1 as FlattenObservationParallelV1,
    FlattenObservationV1 as FlattenObservationV1,
)
from pettingzoo.utils.wrappers.frame_skip import FrameSkipParallelV1 as FrameSkipParallelV1, FrameSkipV1 as FrameSkipV1
from pettingzoo.utils.wrappers.frame_stack import FrameStackV3 as FrameStackV3
from pettingzoo.utils.wrappers.max_observation import (
    MaxObservationParallelV1 as MaxObservationParallelV1,
    MaxObservationV1 as MaxObservationV1,
)
from pettingzoo.utils.wrappers.multi_episode_env import MultiEpisodeEnv as MultiEpisodeEnv
from pettingzoo.utils.wrappers.multi_episode_parallel_env import MultiEpisodeParallelEnv as MultiEpisodeParallelEnv
from pettingzoo.utils.wrappers.nan_noop import NanNoopParallelV1 as NanNoopParallelV1, NanNoopV1 as NanNoopV1
from pettingzoo.utils.wrappers.nan_random import NanRandomParallelV1 as NanRandomParallelV1, NanRandomV1 as NanRandomV1
from pettingzoo.utils.wrappers.nan_zeros import NanZerosParallelV1 as NanZerosParallelV1, NanZerosV1 as NanZerosV1
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper as OrderEnforcingWrapper
from pettingzoo.utils.wrappers.pad_action_space import (
    PadActionSpaceParallelV1 as PadActionSpaceParallelV1,
    PadActionSpaceV1 as PadActionSpaceV1,
)
from pettingzoo.utils.wrappers.pad_observations import (
    PadObservationsParallelV1 as PadObservationsParallelV1,
    PadObservationsV1 as PadObservationsV1,
)
from pettingzoo.utils.wrappers.record_video import RecordVideo as RecordVideo
from pettingzoo.utils.wrappers.record_video_parallel import RecordVideoParallel as RecordVideoParallel
from pettingzoo.utils.wrappers.rescale_observation import (
    RescaleObservationParallelV1 as RescaleObservationParallelV1,
    RescaleObservationV1 as RescaleObservationV1,
)
from pettingzoo.utils.wrappers.reshape import (
    ReshapeObservationParallelV1 as ReshapeObservationParallelV1,
    ReshapeObservationV1 as ReshapeObservationV1,
)
from pettingzoo.utils.wrappers.scale_action import (
    ScaleActionParallelV1 as ScaleActionParallelV1,
    ScaleActionV1 as ScaleActionV1,
)
from pettingzoo.utils.wrappers.sticky_action import (
    StickyActionParallelV1 as StickyActionParallelV1,
    StickyActionV1 as StickyActionV1,
)
from pettingzoo.utils.wrappers.terminate_illegal import TerminateIllegalWrapper as TerminateIllegalWrapper
