"""`rl_typing.rllib` against the installed Ray. Ray is only imported in other processes, and starts no cluster."""

import ast
import inspect
from importlib.util import find_spec
from pathlib import Path

import pytest
from checkers import ROOT, check
from primer import copy_source, listed_lines, newly_failing
from programs import result_of
from support import run_fresh

import rl_typing
from rl_typing import rllib

RAY = Path(find_spec("ray").origin).parent
ALIASES = Path("rllib", "utils", "typing.py")
SWAP = "import sys, rl_typing.rllib; sys.modules['ray.rllib.utils.typing'] = rl_typing.rllib"


def rays_definitions():
    body = ast.parse((RAY / ALIASES).read_text(encoding="utf-8")).body
    classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}
    return classes | {node.targets[0].id: node for node in body if isinstance(node, ast.Assign)}


def test_every_public_name_of_rays_module_is_here():
    names = rays_definitions().keys()
    assert len(names) >= 57
    assert names - set(rllib.__all__) == set()


def test_everything_that_ray_imports_from_its_module_is_here():
    sources = (path.read_text(encoding="utf-8") for path in RAY.rglob("*.py"))
    nodes = (node for text in sources if "rllib.utils.typing" in text for node in ast.walk(ast.parse(text)))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "ray.rllib.utils.typing"]
    names = {alias.name for node in imports for alias in node.names}
    assert "TensorType" in names
    assert names - vars(rllib).keys() == set()


@pytest.mark.parametrize("name", ["ActionConnectorDataType", "AgentConnectorDataType", "AgentConnectorsOutput"])
def test_connector_classes_have_rays_fields(name):
    (init,) = [node for node in rays_definitions()[name].body if isinstance(node, ast.FunctionDef)]
    fields = [argument.arg for argument in init.args.args[1:]]
    assert list(inspect.signature(getattr(rllib, name)).parameters) == fields
    assert vars(getattr(rllib, name)(*fields)) == {field: field for field in fields}


def test_a_name_is_its_twin_unless_the_migration_page_says_otherwise():
    twins = set(rllib.__all__) & set(rl_typing.__all__)
    looser = {name for name in twins if getattr(rllib, name) is not getattr(rl_typing, name)}
    page = (ROOT / "docs" / "migrating.md").read_text(encoding="utf-8")
    section = page.split("### Looser names")[1].split("\n#")[0]
    assert looser == {row.split("`")[1] for row in section.splitlines() if row.startswith("| `")}


def test_rllib_samples_cartpole_with_this_module_in_place_of_its_own():
    code = f"""
        {SWAP}
        import ray
        from ray.rllib.algorithms.ppo import PPOConfig
        from ray.rllib.env import single_agent_env_runner as runners
        from ray.rllib.policy.sample_batch import SampleBatch

        config = PPOConfig().environment("CartPole-v1").env_runners(num_env_runners=0).debugging(seed=0)
        episodes = runners.SingleAgentEnvRunner(config=config).sample(num_timesteps=100)
        ours = rl_typing.rllib
        print(
            sum(map(len, episodes)),
            runners.StateDict is ours.StateDict,
            isinstance(episodes[0], ours.EpisodeType),
            isinstance(SampleBatch(), ours.EpisodeType),
            ray.is_initialized(),
        )
    """
    assert run_fresh(code).splitlines()[-1] == "100 True True False False"


def test_each_stand_in_finds_its_class_in_ray():
    code = """
        import importlib
        from rl_typing._optional import rllib_classes
        standins = [cls for cls in vars(rllib_classes).values() if isinstance(cls, rllib_classes.ByName)]
        for cls in standins:
            importlib.import_module(cls.path[0])
        result = len(standins), [cls.path for cls in standins if cls.real().__name__ != cls.path[1]]
    """
    assert result_of(code) == (13, [])


def test_each_line_of_rllib_that_newly_fails_in_ty_is_listed_with_its_reason(tmp_path):
    copy_source("ray", tmp_path)
    with_rays = check("ty", tmp_path, ["ray/rllib"])
    (tmp_path / "ray" / ALIASES).write_text(
        "from rl_typing.rllib import *\nfrom rl_typing.rllib import Any, Dict, List, Tuple, Union\n"
    )
    with_ours = check("ty", tmp_path, ["ray/rllib"])
    new = newly_failing(with_rays, with_ours)
    assert any("Nested[" in finding.message for finding in with_ours)
    assert new.keys() == listed_lines("rllib_names"), "\n".join(map(str, new.values()))
