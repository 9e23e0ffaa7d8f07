from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from pokerlab import views

urlpatterns = [
    path("robots.txt", views.robots),
    *i18n_patterns(
        path("", views.home, name="home"),
        path("read-cards/", views.read_cards, name="read-cards"),
        path("", include("equity.urls")),
        prefix_default_language=False,
    ),
]
