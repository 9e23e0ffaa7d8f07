from argparse import ArgumentParser
from typing import Any

from django.template.loader import render_to_string

from equity.chance.display.distribution import Distribution
from equity.chance.display.payload import chance_payload
from equity.chance.display.sentence import sentence
from equity.chance.forms import ChanceForm
from equity.engine import Chance
from pokerlab.management.asking import QuestionCommand


class Command(QuestionCommand):
    help = 'The chance of an event in drawn cards. Example: pokerlab chance "exactly 2 K" --pack 32'

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "event",
            nargs="+",
            metavar="EVENT",
            help='1 to 4 conditions, each in quotes: "exactly 2 K", "at-least 1 JQKhd", '
            '"at-most 1 h in 1-3", "at-least flush"',
        )
        parser.add_argument("--join", help="all (the default) or any of the events")
        parser.add_argument("--given", action="append", help="a condition known to hold; up to 3")
        parser.add_argument("--pack", help="52 (the default) or 32")
        parser.add_argument("--count", help="cards drawn: 1 to 52; default 5")
        parser.add_argument("--replacement", help="without (the default) or with")
        parser.add_argument("--held", help="cards already in the hand")
        parser.add_argument("--dead", help="cards that are out of the pack")
        self.add_method_arguments(parser, "/api/chance")

    def handle(self, *args: str, **options: Any) -> None:
        form = ChanceForm(options)
        if form.is_valid():
            with form.refusing():
                return self.show(form.calculation.run(form.cleaned_data["seed"]), options["json"])
        raise self.refusal(form)

    def show(self, chance: Chance, as_json: bool) -> None:
        if as_json:
            self.write_json(chance_payload(chance))
        else:
            context = {
                "chance": chance,
                "sentence": sentence(chance.question),
                "distribution": Distribution(chance),
            }
            self.stdout.write(render_to_string("chance/answer.txt", context))
