"""Formulas as MathML. A part is a whole number, an operator as plain text, or markup from here."""

from decimal import Decimal

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from pokerlab.display.figures import decimal, whole

Part = int | str

# French schools stack the two numbers, and would read C(4,3) as a decimal.
STACKED_BINOMIALS = {"fr"}


def math(*parts: Part) -> SafeString:
    return format_html('<math displaystyle="true">{}</math>', row(*parts))


def row(*parts: Part) -> SafeString:
    return format_html("<mrow>{}</mrow>", format_html_join("", "{}", ((_node(p),) for p in parts)))


def number(text: str) -> SafeString:
    """A number that is already written out, such as 7.69%."""
    return format_html("<mn>{}</mn>", text)


def letter(name: str) -> SafeString:
    return format_html("<mi>{}</mi>", name)


def fraction(above: Part, below: Part) -> SafeString:
    return format_html("<mfrac>{}{}</mfrac>", _node(above), _node(below))


def power(base: Part, exponent: int) -> SafeString:
    return format_html("<msup>{}{}</msup>", _node(base), _node(exponent))


def bracketed(*parts: Part) -> SafeString:
    bracket = '<mo stretchy="false">{}</mo>'
    return row(format_html(bracket, "("), *parts, format_html(bracket, ")"))


def product(*factors: Part) -> SafeString:
    return row(*[part for factor in factors for part in ("×", factor)][1:])


def binomial(items: Part, chosen: Part) -> SafeString:
    if get_language() not in STACKED_BINOMIALS:
        return row(SafeString('<mi mathvariant="normal">C</mi>'), bracketed(items, ",", chosen))
    # The style sheet draws the brackets round the one-cell table, which also centres the stack.
    # Browsers stretch real brackets only with a mathematical font.
    return format_html(
        '<mrow class="binomial"><mo>(</mo><mtable role="presentation"><mtr><mtd>'
        '<mfrac linethickness="0">{}{}</mfrac></mtd></mtr></mtable><mo>)</mo></mrow>',
        _node(items),
        _node(chosen),
    )


def scientific(count: int) -> SafeString:
    """8.07 × 10⁶⁷"""
    mantissa, exponent = f"{Decimal(count):.2e}".split("e")
    return product(number(decimal(float(mantissa))), power(10, int(exponent)))


def _node(part: Part) -> SafeString:
    if isinstance(part, SafeString):
        return part
    return number(whole(part)) if isinstance(part, int) else format_html("<mo>{}</mo>", part)
