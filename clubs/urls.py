from django.urls import URLPattern, URLResolver, include, path

from .views import cards, club, deal, email, joining, league, people, races

_of_a_club = [
    path("", club.page, name="club"),
    path("settings/", club.settings, name="club-settings"),
    path("invitation/", club.replace_invitation, name="club-replace-invitation"),
    path("newcomers/", club.admit_newcomers, name="club-newcomers"),
    path("invite/", club.invite, name="club-invite"),
    path("enrol/", cards.enrol, name="club-enrol"),
    path("cards/", cards.kept, name="club-cards"),
    path("notice/", club.notice, name="club-notice"),
    path("race/", races.call, name="club-race"),
    path("races/", races.every, name="club-races"),
    path("races/<slug:code>/<int:series>/", races.result, name="club-race-result"),
    path("schedule/", races.plan, name="club-plan-race"),
    path("schedule/<uuid:key>/", races.plan, name="club-change-race"),
    path("schedule/<uuid:key>/cancel/", races.cancel, name="club-cancel-race"),
    path("schedule/<uuid:key>/race.ics", races.calendar, name="club-race-calendar"),
    path("leave/", club.leave, name="club-leave"),
    path("delete/", club.delete, name="club-delete"),
    path("email/", email.choose, name="club-email"),
    path("members/", people.everyone, name="club-members"),
    path("members/<str:name>/", people.one, name="club-member"),
    path("members/<str:name>/hand-over/", people.hand_over, name="club-hand-over"),
    path("leagues/", league.every, name="club-leagues"),
    path("leagues/new/", league.new, name="new-league"),
]

_of_a_deal = [
    path("", deal.results, name="league-deal"),
    path("table/", deal.table, name="league-table"),
    path("practise/", deal.practise, name="league-practise"),
    path("beside/<str:name>/", deal.beside, name="league-beside"),
]

_of_a_league: list[URLPattern | URLResolver] = [
    path("", league.page, name="league"),
    path("standings.csv", league.as_csv, name="league-csv"),
    path("standings.xlsx", league.as_workbook, name="league-workbook"),
    path("repeat/", league.repeat, name="league-repeat"),
    path("delete/", league.delete, name="league-delete"),
    path("weeks/<int:week>/", league.week_page, name="league-week"),
    path("weeks/<int:week>/deals/<int:deal>/", include(_of_a_deal)),
]

urlpatterns = [
    path("clubs/", joining.home, name="clubs"),
    path("clubs/mine/", joining.own, name="own-club"),
    path("clubs/new/", joining.new, name="new-club"),
    path("clubs/join/<str:token>/", joining.invitation, name="club-invitation"),
    path("clubs/unsubscribe/<str:token>/", email.unsubscribe, name="club-unsubscribe"),
    path("clubs/<uuid:club_id>/", include(_of_a_club)),
    path("leagues/<uuid:league_id>/", include(_of_a_league)),
]
