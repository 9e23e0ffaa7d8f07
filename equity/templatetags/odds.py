from functools import cache

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from equity.display import report
from pokerlab.poker.starting_hands import STARTING_HANDS

register = template.Library()
register.filter(report.method_name)
register.filter(report.basis_summary)


@register.simple_tag
def range_cells() -> SafeString:
    """The 169 buttons of the range grid."""
    return _range_cells()


@cache
def _range_cells() -> SafeString:
    button = '<button type="button" class="{1}" data-hand="{0}" tabindex="-1">{0}</button>'
    cells = ((str(hand), "" if hand.suiting else "pair") for hand in STARTING_HANDS)
    return format_html_join("", button, cells)
