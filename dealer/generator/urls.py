from django.urls import path

from dealer.generator import views

app_name = "generator"
urlpatterns = [path("cards/", views.draw, name="draw")]
