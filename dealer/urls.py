from django.urls import path

from dealer import views

app_name = "dealer"
urlpatterns = [
    path("dealer/", views.deal, name="deal"),
    path("dealer/compare/", views.compare, name="compare"),
    path("api/showdown", views.api_showdown, name="api-showdown"),
]
