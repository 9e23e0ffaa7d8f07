from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.translation import get_language

from pokerlab.poker.examples import EXAMPLES
from pokerlab.poker.ranking import Category

register = template.Library()


@register.simple_tag
def example_hand(category: Category) -> str:
    """Five cards of the category, with those that make it standing out."""
    return _example_hand(category, get_language())


@cache
def _example_hand(category: Category, language: str) -> str:
    return render_to_string("components/best_five.html", {"hand": EXAMPLES[category]})
