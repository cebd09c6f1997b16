"""The `pea` command. It imports only what the one operation needs."""

import gc
import io
import os
import sys


def main(arguments: list[str] | None = None) -> None:
    # Start-up makes many objects and almost no garbage, so collecting often is wasted.
    gc.set_threshold(400_000)
    # Looking for pydantic plugins reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if sys.stdout is None:
        # With standard output closed, a printed notice would be lost.
        os.environ["PEA_UNATTENDED"] = "1"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Cron's locale is often ASCII.
            stream.reconfigure(encoding="utf-8", errors="replace")
    from pea.cli.run import run

    try:
        sys.exit(run(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    finally:
        # Spares the last collection, of everything that was imported.
        gc.freeze()
