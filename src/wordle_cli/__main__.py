"""The entry point of `wordle` and `python -m wordle_cli`."""

import gc
import sys


def main() -> None:
    gc.set_threshold(100_000)  # A command makes many objects and hardly any cycles.
    try:
        # Imported here, so that Ctrl-C during start-up ends as quietly as at any other time.
        from wordle_cli.cli.main import run

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
