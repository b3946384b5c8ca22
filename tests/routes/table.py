"""Every route of the site, and what each kind of caller gets from it.

The callers are a visitor with no session, a guest, Ada (the owner of each thing named here), Bob
(another player), Ada after she is banned, and a superuser. `world.py` makes the things.
The larger parts of the site have their rows and things in `areas/`.

An answer is a status, or `in` for being sent to sign in. With `*` it changes the database, and
without, it must not. Then comes the route's kind in `RATE_LIMITS`, and any fields to send.
"""

from .areas import gathered
from .rows import rows

_API = """
GET    me/                              200  200  200  200  200  200  read
PATCH  me/                              200* 200* 200* 200* 200* 200* preferences
GET    schema/                          200  200  200  200  200  200  read
GET    variants/                        200  200  200  200  200  200  read
GET    variants/pyramid/                200  200  200  200  200  200  read
GET    variants/spider-4/saved/         200  200  200  200  200  200  read
POST   lesson/                          201* 201* 201* 201* 201* 201* new-game
POST   games/                           201* 201* 201* 201* 201* 201* new-game variant=spider-4
POST   games/                           422  422  422  422  422  422  - variant=spider-4&winnable=1
GET    games/{playing}/                 404  404  200  404  404  404  read
GET    games/{lost}/                    200  200  200  200  200  200  -
GET    games/{sealed}/                  404  404  200  404  404  404  -
GET    games/{race}/                    404  404  200  404  404  404  -
POST   games/{playing}/actions/         404  404  200* 404  404  404  play
POST   games/{lost}/actions/            404  404  409  404  404  404  -
POST   games/{race}/actions/            404  404  409  404  404  404  -
POST   games/{playing}/hint/            404  404  200* 404  404  404  hint
POST   games/{race}/hint/               404  404  422  404  404  404  -
POST   games/{playing}/restart/         404  404  201* 404  404  404  new-game
POST   games/{lost}/restart/            404  404  201* 404  404  404  -
POST   games/{race}/restart/            404  404  422  404  404  404  -
POST   games/{playing}/clock/           404  404  200* 404  404  404  play event=close
GET    games/{playing}/replay/          404  404  200  404  404  404  costly
GET    games/{lost}/replay/             200  200  200  200  200  200  -
GET    games/{sealed}/replay/           404  404  200  404  404  404  -
GET    games/{race}/replay/             404  404  200  404  404  404  -
GET    games/{playing}/log/             404  404  200  404  404  404  costly
GET    games/{lost}/log/                200  200  200  200  200  200  -
GET    games/{sealed}/log/              404  404  200  404  404  404  -
GET    games/{race}/log/                404  404  200  404  404  404  -
POST   games/{playing}/coach/           404  404  202* 404  404  404  coach
POST   games/{race}/coach/              404  404  422  404  404  404  -
POST   games/{lost}/review/             404  404  202  404  404  404  coach
POST   games/{sealed}/review/           404  404  422  404  404  404  -
GET    questions/{question}/            404  404  200  404  404  404  read
DELETE questions/{question}/            404  404  200* 404  404  404  play
POST   daily/pyramid/                   200* 200* 200* 200* 200* 200* new-game
POST   daily/pyramid/2029-12-31/        200* 200* 200* 200* 200* 200* new-game
POST   daily/pyramid/2030-01-02/        404  404  404  404  404  404  -
POST   duels/                           201* 201* 201* 201* 201* 201* duel mode=friend
POST   duels/                           422  422  422  201* 400  201* - mode=friend&opponent=Ada
GET    duels/{duel}/                    404  404  200  404  404  404  read
POST   duels/{invitation}/join/         200* 200* 200  200* 200* 200* duel
POST   duels/{challenge}/join/          422  422  422  422  422  422  -
POST   duels/{duel}/join/               422  422  200  422  422  422  -
POST   duels/{challenge}/decline/       404  404  204* 404  404  404  duel
POST   duels/{over}/rematch/            404  404  422  404  404  404  duel
POST   duels/{invitation}/cancel/       404  404  200* 404  404  404  duel
POST   duels/{duel}/cancel/             404  404  200  404  404  404  -
POST   duels/{duel}/resign/             404  404  200* 404  404  404  duel
GET    leaderboards/spider-2/           200  200  200  200  200  200  read
GET    players/Ada/                     200  200  200  200  404  200  read
GET    players/Shy/                     404  404  404  404  404  200  -
GET    following/                       200  200  200  200  200  200  read
PUT    following/Ada/                   204* 204* 422  204* 404  204* social
PUT    following/Shy/                   404  404  404  404  404  204* -
DELETE following/Cleo/                  204  204  204* 204  204  204  social
POST   reports/                         204* 204* 422  204* 204* 204* report game={lost}
POST   reports/                         404  404  404  404  404  404  - game={playing}
POST   reports/                         204* 204* 204* 204* 204* 204* - player=Cleo
POST   reports/                         404  404  404  404  404  404  - player=Shy
"""

_PAGES = """
GET    .                                200  200  200  200  200  200  read
GET    play/spider-4/                   200  200  200  200  200  200  read
GET    rules/pyramid/                   200  200  200  200  200  200  read
GET    learn/                           200  200  200  200  200  200  read
GET    games/                           200  200  200  200  200  200  read
POST   games/favourites/pyramid/        302* 302* 302* 302* 302* 302* preferences
GET    games/{playing}/                 404  404  200  404  404  404  read
GET    games/{lost}/                    302  302  200  302  302  302  -
GET    games/{sealed}/                  404  404  200  404  404  404  -
GET    games/{playing}/replay/          404  404  302  404  404  404  costly
GET    games/{lost}/replay/             200  200  200  200  200  200  -
GET    games/{sealed}/replay/           404  404  200  404  404  404  -
GET    games/{lost}/same-deal/          200  200  200  200  200  200  read
GET    games/{sealed}/same-deal/        200  200  200  200  200  200  -
GET    games/{race}/same-deal/          404  404  404  404  404  404  -
POST   games/{lost}/same-deal/          302* 302* 302* 302* 302* 302* new-game
POST   games/{playing}/same-deal/       404  404  404  404  404  404  -
POST   games/{sealed}/same-deal/        302* 302* 302  302* 302* 302* -
GET    history/                         200  200  200  200  200  200  read
GET    history.csv                      302  200  200  200  302  200  costly
GET    history.xlsx                     302  200  200  200  302  200  export
GET    own-deal/                        200  200  200  200  200  200  read
POST   own-deal/                        302* 302* 302* 302* 302* 302* new-game variant=pyramid&deck={deck}
GET    daily/                           200  200  200  200  200  200  read
GET    daily/spider-2/                  200  200  200  200  200  200  read
GET    daily/spider-2/archive/          200  200  200  200  200  200  read
GET    daily/spider-2/2029-12-31/       200  200  200  200  200  200  read
GET    together/                        200  200  200  200  200  200  read
GET    duels/                           200  200  200  200  200  200  read
GET    duels/{duel}/                    200  200  200  200  200  200  read
GET    duels/{invitation}/              200  200  200  200  200  200  -
GET    duels/{over}/replays/            404  404  200  404  404  404  costly
POST   duels/email/choose/              in   in   302* 302* in   302* social wanted=1
GET    duels/email/stop/wrong/          200  200  200  200  200  200  read
POST   duels/email/stop/wrong/          200  200  200  200  200  200  read
GET    duels/{over}/summary/            404  404  200  404  404  404  read
GET    leaderboards/                    200  200  200  200  200  200  read
GET    leaderboards/duels/              200  200  200  200  200  200  read
GET    leaderboards/spider-2/           200  200  200  200  200  200  read
GET    profile/                         200  200  200  200  200  200  read
GET    players/Ada/                     200  200  200  200  404  200  read
GET    players/Shy/                     404  404  404  404  404  200  -
POST   players/Ada/follow/              302* 302* 302  302* 404  302* social
POST   players/Cleo/block/              in   in   302* 302* in   302* social
GET    report/?game={lost}              200  200  200  200  200  200  read
GET    report/?game={playing}           404  404  404  404  404  404  -
GET    report/?player=Ada&board={board} 200  200  200  200  404  200  -
POST   report/?player=Cleo              302* 302* 302* 302* 302* 302* report about=name&note=Rude
GET    how-to-play/                     200  200  200  200  200  200  read
GET    privacy/                         200  200  200  200  200  200  read
GET    api/                             200  200  200  200  200  200  read
GET    sitemap.xml                      200  200  200  200  200  200  read
GET    robots.txt                       200  200  200  200  200  200  none
GET    manifest.webmanifest             200  200  200  200  200  200  none
GET    looks/ru/bold.svg                200  200  200  200  200  200  read
GET    sw.js                            200  200  200  200  200  200  none
GET    offline/                         200  200  200  200  200  200  none
GET    favicon.ico                      302  302  302  302  302  302  none
GET    readyz                           200  200  200  200  200  200  none
GET    healthz                          200  200  200  200  200  200  none
"""

_ACCOUNTS = """
GET    .                                in   200  200  200  in   200  read
POST   privacy/                         in   in   302* 302* in   302* preferences profile=hidden
GET    data.json                        302  200  200  200  302  200  export
GET    delete/                          in   200  200  200  in   200  read
POST   delete/                          in   200  302* 302* in   302* preferences password={password}
POST   delete/                          in   302* 200  200  in   200  - confirmation=delete
GET    deleted/                         200  200  200  200  200  200  read
GET    signup/                          200  200  302  302  200  302  read
POST   signup/                          302* 302* 302  302  302* 302  read username=Eve&email=eve@example.org&{new_password}
GET    login/                           200  200  302  302  200  302  read
POST   login/                           302* 302* 302  302  302  302  read login=Ada&password={password}
POST   login/                           200  200  302  302  200  302  - login=Ada&password=wrong
GET    login/code/confirm/              in   in   302  302  in   302  read
GET    logout/                          302  302  200  200  302  200  read
POST   logout/                          302  302  302  302  302  302  read
GET    inactive/                        200  200  200  200  200  200  read
GET    reauthenticate/                  in   in   200  200  in   200  read
POST   reauthenticate/                  in   in   302  302  in   302  read password={password}
GET    reauthenticate/code/             in   in   403  403  in   403  read
GET    reauthenticate/code/confirm/     in   in   403  403  in   403  read
GET    email/                           in   in   200  200  in   200  read
POST   email/                           in   in   302  302  in   302  read action_add=1&email=new@example.org
GET    confirm-email/                   200  200  200  200  200  200  read
GET    confirm-email/wrong/             200  200  200  200  200  200  read
POST   confirm-email/wrong/             404  404  404  404  404  404  read
GET    password/change/                 in   in   200  200  in   200  read
POST   password/change/                 in   in   302* 302* in   302* read oldpassword={password}&{new_password}
GET    password/set/                    in   in   302  302  in   302  read
POST   password/set/                    in   in   302  302  in   302  read {new_password}
GET    password/reset/                  200  200  200  200  200  200  read
POST   password/reset/                  302  302  302  302  302  302  read email=cleo@example.com
GET    password/reset/done/             200  200  200  200  200  200  read
GET    password/reset/key/1-wrong/      200  200  200  200  200  200  read
POST   password/reset/key/1-wrong/      200  200  200  200  200  200  read {new_password}
GET    password/reset/key/done/         200  200  200  200  200  200  read
GET    3rdparty/                        in   in   200  200  in   200  read
POST   3rdparty/                        in   in   200  200  in   200  read account=1
GET    3rdparty/signup/                 in   in   in   in   in   in   read
GET    3rdparty/login/cancelled/        200  200  200  200  200  200  read
GET    3rdparty/login/error/            401  401  401  401  401  401  read
GET    social/connections/              301  301  301  301  301  301  read
GET    social/signup/                   301  301  301  301  301  301  read
GET    social/login/cancelled/          301  301  301  301  301  301  read
GET    social/login/error/              301  301  301  301  301  301  read
GET    github/login/                    404  404  404  404  404  404  read
GET    github/login/callback/           404  404  404  404  404  404  read
GET    google/login/                    404  404  404  404  404  404  read
GET    google/login/callback/           404  404  404  404  404  404  read
POST   google/login/token/              404  404  404  404  404  404  read
"""

_ADMIN = """
GET    .                                in   in   in   in   in   200  read
GET    login/                           in   in   403  403  in   302  read
POST   login/                           in   in   403  403  in   405  read username=Boss&password={password}
POST   logout/                          302  302  302  302  302  302  read
GET    password_change/                 in   in   in   in   in   200  read
GET    password_change/done/            in   in   in   in   in   200  read
GET    autocomplete/                    in   in   in   in   in   403  read
GET    jsi18n/                          in   in   in   in   in   200  read
GET    r/0/0/                           in   in   in   in   in   404  read
GET    accounts/                        in   in   in   in   in   200  read
GET    nothing/                         in   in   in   in   in   404  read
GET    accounts/user/                   in   in   in   in   in   200  read
POST   accounts/user/                   in   in   in   in   in   302* read action=ban&_selected_action={ada}
GET    accounts/user/add/               in   in   in   in   in   403  read
GET    accounts/user/{ada}/             in   in   in   in   in   302  read
GET    accounts/user/{ada}/history/     in   in   in   in   in   200  read
GET    accounts/user/{ada}/change/      in   in   in   in   in   200  read
POST   accounts/user/{ada}/change/      in   in   in   in   in   302* read username=Eve&is_superuser=on
GET    accounts/user/{ada}/delete/      in   in   in   in   in   200  read
POST   accounts/user/{ada}/delete/      in   in   in   in   in   302* read post=yes
GET    games/game/                      in   in   in   in   in   200  read
POST   games/game/                      in   in   in   in   in   302* read action=strike&_selected_action={lost}
GET    games/game/add/                  in   in   in   in   in   403  read
GET    games/game/{playing}/            in   in   in   in   in   302  read
GET    games/game/{playing}/history/    in   in   in   in   in   200  read
GET    games/game/{playing}/change/     in   in   in   in   in   200  read
POST   games/game/{playing}/delete/     in   in   in   in   in   403  read post=yes
GET    leaderboards/report/             in   in   in   in   in   200  read
POST   leaderboards/report/             in   in   in   in   in   302* read action=dismiss&_selected_action={report}
GET    leaderboards/report/add/         in   in   in   in   in   403  read
GET    leaderboards/report/{report}/         in in in  in   in   302  read
GET    leaderboards/report/{report}/history/ in in in  in   in   200  read
GET    leaderboards/report/{report}/change/  in in in  in   in   200  read
POST   leaderboards/report/{report}/delete/  in in in  in   in   302* read post=yes
GET    auth/group/                      in   in   in   in   in   200  read
POST   auth/group/                      in   in   in   in   in   200  read action=delete_selected&_selected_action={group}
POST   auth/group/add/                  in   in   in   in   in   302* read name=Helpers
GET    auth/group/{group}/              in   in   in   in   in   302  read
GET    auth/group/{group}/history/      in   in   in   in   in   200  read
POST   auth/group/{group}/change/       in   in   in   in   in   302* read name=Helpers
POST   auth/group/{group}/delete/       in   in   in   in   in   302* read post=yes
"""

#: Whether each caller's socket is accepted.
SOCKETS = {
    "/ws/games/{playing}/": {"owner"},
    "/ws/games/{lost}/": {"owner"},
    "/ws/duels/{duel}/": {"owner"},
    "/ws/duels/{invitation}/": {"owner"},
    "/ws/duels/{challenge}/": set(),
    "/ws/inbox/": {"guest", "owner", "other", "staff"},
    "/ws/elsewhere/": set(),
    **dict(gathered("SOCKETS")),
}


ROWS = [
    *rows("/api/v1/", _API),
    *rows("/", _PAGES),
    *rows("/accounts/", _ACCOUNTS),
    *rows("/admin/", _ADMIN),
    *gathered("ROWS"),
]
