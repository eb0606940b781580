"""The entry point of `wordle` and `python -m wordle_cli`."""

import gc
import sys


def main() -> None:
    gc.set_threshold(100_000)  # A command makes many objects and hardly any cycles.
    try:
        # Imported here, so that Ctrl-C during start-up ends as quietly as at any other time.
        from wordle_cli.cli.io.streams import prepare_streams
        from wordle_cli.cli.main import run

        prepare_streams()
        status = run(sys.argv[1:])
        gc.freeze()  # Spares a last sweep of everything, on the way out.
        sys.exit(status)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
