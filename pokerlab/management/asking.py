"""What the commands that ask for a calculation share."""

import json
from argparse import ArgumentParser

from django.core.management.base import BaseCommand, CommandError

from equity import engine
from pokerlab.questions import QuestionForm


class QuestionCommand(BaseCommand):
    requires_system_checks = ()

    def add_method_arguments(self, parser: ArgumentParser, route: str) -> None:
        parser.add_argument("--method", help="auto (the default), exact or estimate")
        parser.add_argument("--samples", help="for an estimate: 1 to 10,000,000; default 1,000,000")
        parser.add_argument("--seed", help="repeats an estimate")
        parser.add_argument("--json", action="store_true", help=f"print what {route} returns")

    def compile_once(self) -> None:
        if not engine.is_compiled():
            self.stderr.write("Compiling the engine. This happens once.", str)
            engine.warm_up()

    def write_json(self, payload: object) -> None:
        self.stdout.write(json.dumps(payload, indent=2))

    def refusal(self, form: QuestionForm) -> CommandError:
        return CommandError(form.faults[0].full_message, returncode=2)
