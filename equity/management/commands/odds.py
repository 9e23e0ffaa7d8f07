import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from equity import engine
from equity.display.payload import result_payload
from equity.display.report import Report
from equity.forms import OddsForm


class Command(BaseCommand):
    help = "Calculate Texas Hold'em odds. Example: pokerlab odds AsKs QhQd --board 2c7d9h"
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "hand",
            nargs="+",
            metavar="HAND",
            help="2 to 10 seats: two cards (AsKs), one card (As), random, or a range (QQ+,AKs)",
        )
        parser.add_argument("--board", help="0 to 5 cards")
        parser.add_argument("--dead", help="cards that are out of the deck")
        parser.add_argument("--method", help="auto (the default), exact or estimate")
        parser.add_argument("--samples", help="for an estimate: 1 to 10,000,000; default 1,000,000")
        parser.add_argument("--seed", help="repeats an estimate")
        parser.add_argument("--json", action="store_true", help="print what /api/odds returns")

    def handle(self, *args: str, **options: Any) -> None:
        form = OddsForm(options)
        if form.is_valid():
            for caution in form.cautions:
                self.stderr.write(caution, str)
            if not engine.is_compiled():
                self.stderr.write("Compiling the engine. This happens once.", str)
                engine.warm_up()
            with form.refusing():
                return self.show(form, form.question.answer(), as_json=options["json"])
        raise CommandError(form.faults[0].full_message, returncode=2)

    def show(self, form: OddsForm, result: engine.Result, as_json: bool) -> None:
        if as_json:
            self.stdout.write(json.dumps(result_payload(form.question.scenario, result), indent=2))
        else:
            self.stdout.write(Report(form.question, result).text)
