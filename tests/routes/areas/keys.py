"""Tokens, second factors and an OpenID provider. A 302 here mostly asks for the password again."""

from ..rows import rows

_PAGES = """
GET    tokens/                          in   in   302  302  in   302  read
POST   tokens/                          in   in   302  302  in   302  preferences understood=on
GET    2fa/                             in   in   200  200  in   200  read
GET    2fa/authenticate/                in   in   302  302  in   302  read
GET    2fa/reauthenticate/              in   in   302  302  in   302  read
GET    2fa/totp/activate/               in   in   302  302  in   302  read
GET    2fa/totp/deactivate/             in   in   404  404  in   404  read
GET    2fa/recovery-codes/              in   in   404  404  in   404  read
GET    2fa/recovery-codes/generate/     in   in   302  302  in   302  read
GET    2fa/recovery-codes/download/     in   in   404  404  in   404  read
GET    2fa/webauthn/                    302  302  302  302  302  302  read
GET    2fa/webauthn/add/                in   in   302  302  in   302  read
GET    2fa/webauthn/reauthenticate/     in   in   302  302  in   302  read
GET    2fa/webauthn/keys/1/edit/        in   in   302  302  in   302  read
GET    2fa/webauthn/keys/1/remove/      in   in   302  302  in   302  read
POST   2fa/webauthn/login/              in   in   302  302  in   302  read credential=1
GET    oidc/wrong/login/                404  404  404  404  404  404  read
GET    oidc/wrong/login/callback/       404  404  404  404  404  404  read
POST   oidc/wrong/logout/               404  404  404  404  404  404  read
GET    oidc/wrong/logout/callback/      302  302  302  302  302  302  read
POST   oidc/wrong/logout/backchannel/   400  400  400  400  400  400  read
"""

ROWS = list(rows("/accounts/", _PAGES))
