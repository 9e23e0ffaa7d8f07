"""The site, plus views whose work lasts until a test ends it."""

import threading

from django.http import HttpResponse
from django.urls import path

from pokerlab import urls
from pokerlab.hosting.workload import admitted
from pokerlab.urls import handler400, handler404, handler500  # noqa: F401

may_finish = threading.Event()


def work(request):
    with admitted(request, float(request.GET["work"])) as checkpoint:
        while not may_finish.wait(0.01):
            checkpoint()
    return HttpResponse("finished")


def fault(request):
    try:
        raise KeyError(request.GET["hand"])
    except KeyError as error:
        raise ValueError(request.GET["hand"]) from error


def origin(request):
    return HttpResponse(f"{request.scheme} {request.META['REMOTE_ADDR']}")


urlpatterns = [
    path("work", work),
    path("api/work", work, name="api-work"),
    path("fault", fault),
    path("api/fault", fault, name="api-fault"),
    path("origin", origin),
    *urls.urlpatterns,
]
