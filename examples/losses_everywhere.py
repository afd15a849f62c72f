"""Call the one `gae` of losses.py with NumPy, torch and JAX. The checkers know each result's type."""

from typing import assert_type

import jax
import jax.numpy as jnp
import numpy as np
import torch
from losses import gae
from numpy.typing import NDArray

rewards: NDArray[np.float64] = np.ones(3)
values: NDArray[np.float64] = np.full(3, 0.5)
done: NDArray[np.float64] = np.array([0.0, 1.0, 0.0])
print(assert_type(gae(rewards, values, values, done, done), NDArray[np.float64]))

r, v, d = (torch.as_tensor(array) for array in (rewards, values, done))
print(assert_type(gae(r, v, v, d, d), torch.Tensor))

# JAX leaves the `device` of its constructors untyped.
jr, jv, jd = (jnp.asarray(array) for array in (rewards, values, done))  # pyright: ignore[reportUnknownMemberType]
print(repr(assert_type(gae(jr, jv, jv, jd, jd), jax.Array)))
