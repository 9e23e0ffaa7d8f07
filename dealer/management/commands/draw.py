from argparse import ArgumentParser
from typing import Any

from dealer.display.report import draw_payload, draw_text
from dealer.forms.draw import DrawQuestionForm
from pokerlab.management.asking import QuestionCommand


class Command(QuestionCommand):
    help = (
        "Calculate the chances of a five-card draw. Example: pokerlab draw 8s8hKd5c2d --keep 8s8h"
    )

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
        self.add_method_arguments(parser, "/api/draw")

    def handle(self, *args: str, **options: Any) -> None:
        form = DrawQuestionForm(options)
        if not form.is_valid():
            raise self.refusal(form)
        position = form.question.position
        if len(position.hands) > 1:
            self.compile_once()
        result = form.question.answer()
        if options["json"]:
            self.write_json(draw_payload(position, result))
        else:
            self.stdout.write(draw_text(position, result))
