import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from dealer.display.report import draw_payload, draw_text
from dealer.forms.draw import DrawQuestionForm
from equity import engine


class Command(BaseCommand):
    help = (
        "Calculate the chances of a five-card draw. Example: pokerlab draw 8s8hKd5c2d --keep 8s8h"
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("hand", nargs="+", metavar="HAND", help="1 to 5 hands of five cards")
        parser.add_argument(
            "--keep",
            action="extend",
            nargs="+",
            metavar="CARDS",
            help="the cards that stay, once for each hand; '' draws five; default: all stay",
        )
        parser.add_argument("--dead", help="cards that are out of the deck")
        parser.add_argument("--method", help="for who wins: auto (the default), exact or estimate")
        parser.add_argument("--samples", help="for an estimate: 1 to 10,000,000; default 1,000,000")
        parser.add_argument("--seed", help="repeats an estimate")
        parser.add_argument("--json", action="store_true", help="print what /api/draw returns")

    def handle(self, *args: str, **options: Any) -> None:
        form = DrawQuestionForm(options)
        if not form.is_valid():
            raise CommandError(form.faults[0].full_message, returncode=2)
        position = form.question.position
        if len(position.hands) > 1 and not engine.is_compiled():
            self.stderr.write("Compiling the engine. This happens once.", str)
            engine.warm_up()
        result = form.question.answer()
        if options["json"]:
            self.stdout.write(json.dumps(draw_payload(position, result), indent=2))
        else:
            self.stdout.write(draw_text(position, result))
