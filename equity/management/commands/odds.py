from argparse import ArgumentParser
from typing import Any

from equity import engine
from equity.display.payload import result_payload
from equity.display.report import Report
from equity.forms import OddsForm
from pokerlab.management.asking import QuestionCommand


class Command(QuestionCommand):
    help = "Calculate Texas Hold'em odds. Example: pokerlab odds AsKs QhQd --board 2c7d9h"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "hand",
            nargs="+",
            metavar="HAND",
            help="2 to 10 seats: two cards (AsKs), one card (As), random, or a range (QQ+,AKs)",
        )
        parser.add_argument("--board", help="0 to 5 cards")
        parser.add_argument("--dead", help="cards that are out of the deck")
        self.add_method_arguments(parser, "/api/odds")

    def handle(self, *args: str, **options: Any) -> None:
        form = OddsForm(options)
        if form.is_valid():
            for caution in form.cautions:
                self.stderr.write(caution, str)
            self.compile_once()
            with form.refusing():
                return self.show(form, form.question.answer(), as_json=options["json"])
        raise self.refusal(form)

    def show(self, form: OddsForm, result: engine.Result, as_json: bool) -> None:
        if as_json:
            self.write_json(result_payload(form.question.scenario, result))
        else:
            self.stdout.write(Report(form.question, result).text)
