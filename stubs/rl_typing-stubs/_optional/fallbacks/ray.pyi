# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
from typing import Never as DynamicTFPolicyV2
from typing import Never as EagerTFPolicyV2
from typing import Never as EnvContext
from typing import Never as MultiAgentBatch
from typing import Never as MultiAgentEpisode
from typing import Never as MultiRLModuleSpec
from typing import Never as PolicySpec
from typing import Never as RLModuleSpec
from typing import Never as SampleBatch
from typing import Never as SingleAgentEpisode
from typing import Never as ViewRequirement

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
