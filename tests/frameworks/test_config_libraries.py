"""The table in docs/configs.md of what to write for each library, read from the page and tried."""

import dataclasses
import re
from typing import Any

import draccus
import msgspec
import pydantic
import pytest
import tyro
import yaml
from checkers import ROOT
from omegaconf import OmegaConf

import rl_typing as rt

PAGE = (ROOT / "docs" / "configs.md").read_text(encoding="utf-8")
LOADERS = {
    "OmegaConf": lambda cls, text: OmegaConf.to_object(
        OmegaConf.merge(OmegaConf.structured(cls), OmegaConf.create(text))
    ),
    "draccus": lambda cls, text: draccus.decode(cls, yaml.safe_load(text)),
    "msgspec": lambda cls, text: msgspec.yaml.decode(text, type=cls, strict=False),
    "tyro": lambda cls, text: tyro.cli(cls, args=["--value", *re.findall(r"[^\s,\[\]]+", text)[1:]]),
}
CONVERTERS = [
    (rt.as_seed, {"7": 7}),
    (rt.as_device, {"CUDA:1": "cuda:1", "0": 0}),
    (lambda value: rt.as_schedule(value)(500_000), {"3e-4": 3e-4, "[[0, 1], [1e6, 0]]": 0.5}),
]


@pytest.mark.parametrize("library", LOADERS)
def test_each_field_of_the_table_loads(library):
    (row,) = re.findall(rf"^\| {library}.*", PAGE, re.M)
    hints = [eval(text.replace("\\|", "|"), {"Any": Any, **vars(rt)}) for text in re.findall(r" \| `(.*?)`", row)]
    for hint, (convert, examples) in zip(hints, CONVERTERS, strict=True):
        config = dataclasses.make_dataclass("Config", [("value", hint)])
        assert {text: convert(LOADERS[library](config, f"value: {text}").value) for text in examples} == examples


@pytest.mark.parametrize("text", ["device: yes", "seed: true", "lr: true", "seed: -1", "lr: [[3e-4, 0], [0, 1e6]]"])
def test_the_pydantic_recipe_refuses_what_pydantic_would_coerce(text):
    (recipe,) = [block for block in re.findall(r"```python\n(.*?)```", PAGE, re.S) if "pydantic" in block]
    scope = {"__name__": __name__}
    exec(recipe, scope)
    with pytest.raises(pydantic.ValidationError, match=text.partition(":")[0]):
        scope["Config"].model_validate({"device": "cpu", "seed": 7} | yaml.safe_load(text))
