from django import template

from pokerlab.display import figures

register = template.Library()
register.filter(figures.whole)
register.filter(figures.decimal)
register.filter(figures.percent)
register.filter(figures.points)
