"""What a visitor reads in a reply."""

from html import unescape

from django.utils.html import strip_tags


def text_of(reply):
    return " ".join(unescape(strip_tags(reply.text)).split())
