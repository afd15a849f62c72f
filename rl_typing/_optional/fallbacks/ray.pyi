from typing_extensions import Never as DynamicTFPolicyV2
from typing_extensions import Never as EagerTFPolicyV2
from typing_extensions import Never as EnvContext
from typing_extensions import Never as MultiAgentBatch
from typing_extensions import Never as MultiAgentEpisode
from typing_extensions import Never as MultiRLModuleSpec
from typing_extensions import Never as PolicySpec
from typing_extensions import Never as RLModuleSpec
from typing_extensions import Never as SampleBatch
from typing_extensions import Never as SingleAgentEpisode
from typing_extensions import Never as ViewRequirement

__all__ = [
    "DynamicTFPolicyV2",
    "EagerTFPolicyV2",
    "EnvContext",
    "MultiAgentBatch",
    "MultiAgentEpisode",
    "MultiRLModuleSpec",
    "PolicySpec",
    "RLModuleSpec",
    "SampleBatch",
    "SingleAgentEpisode",
    "ViewRequirement",
]
