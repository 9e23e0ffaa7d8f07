from django.urls import path

from equity.probabilities import views

app_name = "probabilities"
urlpatterns = [
    path("probabilities/", views.derivation, name="derivation"),
    path("probabilities/counts/", views.counts, name="counts"),
    path("probabilities/check/", views.check, name="check"),
    path("probabilities/starting-hands/", views.starting_hands, name="starting-hands"),
]
