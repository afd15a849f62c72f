import pytest
from hypothesis import settings
from support import INSTALLED

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--libraries", help="the optional libraries that must be installed, and no others")


def pytest_configure(config):
    # Case files are chosen by what is installed, so a wrong environment would otherwise pass by checking less.
    expected = config.getoption("--libraries")
    if expected is not None and set(expected.split()) != INSTALLED:
        raise pytest.UsageError(f"expected the optional libraries {expected.split()}, but found {sorted(INSTALLED)}")
