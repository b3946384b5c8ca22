from django.contrib.sitemaps.views import sitemap
from django.urls import path
from django.views.generic import TemplateView

from .sitemaps import PublicPages
from .views import app, daily, gallery, history, lesson, own_deal, replay, table

urlpatterns = [
    path("", table.home, name="home"),
    path("play/<variant:variant>/", table.play, name="play"),
    path("rules/<variant:variant>/", gallery.rules, name="rules"),
    path("learn/first-game/", lesson.lesson, name="lesson"),
    path("games/", gallery.gallery, name="gallery"),
    path("games/favourites/<variant:variant>/", gallery.favourite, name="favourite"),
    path("games/<uuid:game_id>/", table.game, name="game"),
    path("games/<uuid:game_id>/replay/", replay.replay, name="replay"),
    path("history/", history.history, name="history"),
    path("history.csv", history.history_csv, name="history-csv"),
    path("history.xlsx", history.history_workbook, name="history-workbook"),
    path("own-deal/", own_deal.own_deal, name="own-deal"),
    path("daily/<variant:variant>/", daily.table, name="daily-table"),
    path("daily/<variant:variant>/archive/", daily.archive, name="daily-archive"),
    path("daily/<variant:variant>/<day:day>/", daily.past_table, name="past-daily"),
    path(
        "how-to-play/",
        TemplateView.as_view(template_name="games/how_to_play.html"),
        name="how-to-play",
    ),
    path("manifest.webmanifest", app.manifest, name="manifest"),
    path("looks/<slug:language>/<slug:name>.svg", app.deck, name="deck"),
    path("sw.js", app.service_worker),
    path("offline/", app.offline, name="offline"),
    path("robots.txt", app.robots),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": PublicPages}}, name="sitemap"),
]
