"""A link as a QR code. The browser supplies the link: it alone knows the site's public name."""

import re

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

# A denser code has dots too small to scan from the back of a classroom.
MAX_QR_BYTES = 1_000
_LOCAL_ADDRESS = re.compile(r"https?://(localhost|127\.[\d.]+|\[::1\])[:/]")


@require_POST
def qr_code(request: HttpRequest) -> HttpResponse:
    link = request.POST.get("link", "")
    picture = ""
    if 0 < len(link.encode()) <= MAX_QR_BYTES:
        code = segno.make_qr(link, error="l")
        picture = code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    context = {"picture": picture, "link": link, "is_local": bool(_LOCAL_ADDRESS.match(link))}
    return render(request, "equity/_qr_code.html", context)
