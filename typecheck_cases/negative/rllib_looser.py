"""Where Keras is installed, pyrefly alone misses these, as it does with Ray's own aliases."""

from rl_typing import rllib

network: rllib.NetworkType = "mlp"  # type: ignore[assignment]  # pyright: ignore[reportAssignmentType]  # pyrefly: ignore[bad-assignment]  # ty: ignore[invalid-assignment]  # limit: pyrefly with Keras
optimizer: rllib.Optimizer = "adam"  # type: ignore[assignment]  # pyright: ignore[reportAssignmentType]  # pyrefly: ignore[bad-assignment]  # ty: ignore[invalid-assignment]  # limit: pyrefly with Keras
local: rllib.LocalOptimizer = "adam"  # type: ignore[assignment]  # pyright: ignore[reportAssignmentType]  # pyrefly: ignore[bad-assignment]  # ty: ignore[invalid-assignment]  # limit: pyrefly with Keras
