"""`python -m rl_typing.gym`: the program `rl-typing`, with an env's faults on stderr and nothing on stdout."""

import sys

from .._cli import main

if __name__ == "__main__":
    sys.exit(main(faults_to_stderr=True))
