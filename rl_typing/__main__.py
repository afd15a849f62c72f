"""`python -m rl_typing`, which is the program `rl-typing`."""

import sys

from ._cli import main

if __name__ == "__main__":
    sys.exit(main())
