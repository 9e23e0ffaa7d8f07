"""For a WSGI server other than `pokerlab serve`. Importing this compiles or loads the engine."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokerlab.settings")
django.setup()

from pokerlab.hosting.startup import warm_application  # noqa: E402  (it needs the settings)

application = warm_application()
