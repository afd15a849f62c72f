"""`python -m rl_typing.gym check ENV` and `python -m rl_typing.gym types ENV`."""

import sys

from .._cli import main

if __name__ == "__main__":
    sys.exit(main())
