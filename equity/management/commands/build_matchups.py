from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from equity.engine.exact.matchup_building import matchup_rows, write_matchups
from equity.engine.exact.matchups import MATCHUPS_PATH
from pokerlab.poker.starting_hands import STARTING_HANDS


class Command(BaseCommand):
    help = "Count every match-up of two hands before the flop, and write the engine's table."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--output", type=Path, default=MATCHUPS_PATH, help="where to write it")

    def handle(self, *args: Any, output: Path, verbosity: int, **options: Any) -> None:
        if not output.parent.is_dir():
            raise CommandError(f"There is no folder {output.parent}.")
        rows = tqdm(matchup_rows(), total=len(STARTING_HANDS), unit="hand", disable=not verbosity)
        try:
            write_matchups(rows, output)
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {output} ({output.stat().st_size:,} bytes).")
