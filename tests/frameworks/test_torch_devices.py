import pytest
import torch
from hypothesis import given, strategies as st
from support import run_fresh

from rl_typing import as_device
from rl_typing._optional.torch_devices import DEVICE_TYPES, MAX_INDEX, RETIRED_TYPES

pytestmark = pytest.mark.filterwarnings("ignore:'mkldnn' is no longer used")
spaces = st.text(" \t\n", max_size=2)


@given(st.sampled_from(DEVICE_TYPES), st.none() | st.integers(0, MAX_INDEX), st.data())
def test_torch_reads_any_ordinary_spelling_as_the_device_meant(kind, index, data):
    name = "".join(data.draw(st.sampled_from([letter, letter.upper()])) for letter in kind)
    parts = [name] if index is None else [name, ":", str(index)]
    device = torch.device(as_device("".join(data.draw(spaces) + part for part in [*parts, ""])))
    assert (device.type, device.index) == (kind, index)
    assert as_device(device) == str(device)


@given(
    st.lists(st.sampled_from(["cuda", "cpu", "x", ":", ":", " ", "-", ",", "0", "1", "27", "128", "256"]), max_size=4)
)
def test_what_is_accepted_torch_reads_back_unchanged(pieces):
    text = "".join(pieces)
    try:
        spec = as_device(text)
    except ValueError:
        # Only what torch refuses, or would turn into another device, may be refused.
        try:
            assert str(torch.device(text)) != text
        except RuntimeError:
            return
    else:
        read = torch.device("cuda", spec).index if isinstance(spec, int) else torch.device(spec)
        assert str(read) == text.replace(" ", "")


def test_the_list_of_types_and_the_largest_index_are_torchs():
    with pytest.raises(RuntimeError, match="Expected one of") as error:
        torch.device("unknown")
    assert set(str(error.value).split("one of ")[1].split(" device type")[0].split(", ")) == {
        *DEVICE_TYPES,
        *RETIRED_TYPES,
    }
    assert torch.device(f"cuda:{MAX_INDEX}").index == MAX_INDEX
    assert torch.device(f"cuda:{MAX_INDEX + 1}").index != MAX_INDEX + 1


def test_a_device_object():
    assert as_device(torch.device("cuda", 1)) == "cuda:1"
    with pytest.raises(ValueError, match="negative index"):
        as_device(torch.device("cuda:128"))
    with pytest.raises(TypeError, match="Tensor"):
        as_device(torch.tensor(0))
    with pytest.raises(ValueError, match="write 'cuda'"):
        as_device("cdua")


def test_auto_is_usable_and_is_all_that_imports_torch():
    code = """
        import sys, rl_typing
        rl_typing.as_device("cuda:0"), rl_typing.as_device(0)
        print("torch" in sys.modules, rl_typing.as_device("auto"), "torch" in sys.modules)
    """
    before, device, after = run_fresh(code).split()
    assert (before, after) == ("False", "True")
    assert torch.ones(1, device=device).device.type == device
    assert (device != "cpu") == torch.accelerator.is_available()


def test_a_registered_back_end_is_a_device_and_auto_finds_it():
    code = """
        import rl_typing, torch
        torch.utils.backend_registration._setup_privateuseone_for_python_backend("npu")
        print(rl_typing.as_device("NPU:1"), rl_typing.as_device("auto"))
    """
    assert run_fresh(code) == "npu:1 npu\n"


@pytest.mark.filterwarnings("ignore:.*no longer used")
@pytest.mark.parametrize("name", RETIRED_TYPES)
def test_a_retired_type_holds_no_tensor_and_is_refused_as_a_device_too(name):
    with pytest.raises(RuntimeError, match="INTERNAL ASSERT"):
        torch.zeros(1, device=name)
    with pytest.raises(ValueError, match="retired type"):
        as_device(torch.device(name))
