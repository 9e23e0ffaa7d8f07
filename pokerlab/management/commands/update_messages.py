import re
from contextlib import chdir
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

NOT_SOURCE = ["tests", "docs", "build", "dist", "*.txt"]


class Command(BaseCommand):
    help = "Bring the French catalogue in step with the source, and compile it. Needs gettext."
    requires_system_checks = ()

    def handle(self, *args: str, **options: Any) -> None:
        catalogue = settings.LOCALE_PATHS[0] / "fr" / "LC_MESSAGES" / "django.po"
        with chdir(settings.ASSETS_DIR):
            call_command(
                "makemessages",
                locale=["fr"],
                ignore_patterns=NOT_SOURCE,
                add_location="file",
                no_obsolete=True,
                verbosity=0,
            )
        # A date would make every run a change.
        text = re.sub(r'"POT-Creation-Date: .*\n', "", catalogue.read_text("utf-8"))
        catalogue.write_text(text, "utf-8")
        with chdir(settings.PACKAGE_DIR):
            call_command("compilemessages", locale=["fr"], verbosity=0)
