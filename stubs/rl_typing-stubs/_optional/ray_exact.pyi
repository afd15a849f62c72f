# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from ray.rllib.core.rl_module.multi_rl_module import *
from ray.rllib.core.rl_module.rl_module import *
from ray.rllib.env.env_context import *
from ray.rllib.env.multi_agent_episode import *
from ray.rllib.env.single_agent_episode import *
from ray.rllib.policy.dynamic_tf_policy_v2 import *
from ray.rllib.policy.eager_tf_policy_v2 import *
from ray.rllib.policy.policy import *
from ray.rllib.policy.sample_batch import *
from ray.rllib.policy.view_requirement import *
from .fallbacks.ray import *
from ray.rllib.core.rl_module.multi_rl_module import *
from ray.rllib.core.rl_module.rl_module import *
from ray.rllib.env.env_context import *
from ray.rllib.env.multi_agent_episode import *
from ray.rllib.env.single_agent_episode import *
from ray.rllib.policy.dynamic_tf_policy_v2 import *
from ray.rllib.policy.eager_tf_policy_v2 import *
from ray.rllib.policy.policy import *
from ray.rllib.policy.sample_batch import *
from ray.rllib.policy.view_requirement import *
