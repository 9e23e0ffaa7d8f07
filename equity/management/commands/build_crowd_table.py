"""Generate the table of starting hands against 1 to 8 random opponents."""

import os
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Event
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from equity.engine.exact.crowd.counting import count_starting_hand
from equity.engine.exact.crowd.preflop import PREFLOP_PATH, PreflopCounts, read_counts, write_counts
from pokerlab.poker.starting_hands import STARTING_HANDS


class Command(BaseCommand):
    help = (
        "Count all 169 starting hands against 1 to 8 random opponents and write the table. "
        "If interrupted, the same command goes on where it stopped."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--jobs",
            type=int,
            default=os.cpu_count() or 1,
            help="hands to count at once (default: one for each core)",
        )
        parser.add_argument(
            "--output",
            type=Path,
            default=PREFLOP_PATH,
            help="the file to write (default: the table that the engine reads)",
        )

    def handle(self, *args: Any, jobs: int, output: Path, verbosity: int, **options: Any) -> None:
        if jobs < 1:
            raise CommandError(f"--jobs must be 1 or more, not {jobs}.")
        if output.is_dir():
            raise CommandError(f"--output must name a file, and {output} is a folder.")
        partial = output.with_name(output.name + ".partial")
        started = time.process_time()
        try:
            done = _resume(partial)
            _count_the_rest(done, partial, jobs, quiet=verbosity == 0)
            partial.replace(output)
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from error
        except KeyboardInterrupt:
            raise CommandError("Interrupted. Run the same command to go on.") from None
        if verbosity:
            counted, seconds = len(STARTING_HANDS) - len(done), time.process_time() - started
            self.stdout.write(f"Wrote {output}: {counted} counted in {seconds:.0f} s of CPU time.")


def _resume(partial: Path) -> PreflopCounts:
    if not partial.exists():
        write_counts({}, partial)
    try:
        return read_counts(partial)
    except ValueError as error:
        raise CommandError(f"{partial} is damaged. Delete it to start again.") from error


def _count_the_rest(done: PreflopCounts, partial: Path, jobs: int, quiet: bool) -> None:
    """Save the table after each hand. The kernels release the GIL, so threads use every core."""
    table, stopping = dict(done), Event()

    def checkpoint() -> None:
        if stopping.is_set():
            raise CancelledError

    with (
        ThreadPoolExecutor(jobs) as pool,
        tqdm(total=len(STARTING_HANDS), initial=len(done), unit="hand", disable=quiet) as bar,
    ):
        try:
            counts = {
                pool.submit(count_starting_hand, hand, checkpoint): hand
                for hand in STARTING_HANDS
                if hand not in done
            }
            for count in as_completed(counts):
                table[counts[count]] = count.result()
                write_counts(table, partial)
                bar.update()
        finally:
            stopping.set()
            pool.shutdown(cancel_futures=True)
