"""The part of Django's settings that is about accounts: signing in, its limits, and mail."""

from django.conf import global_settings

from . import environment as env

AUTH_USER_MODEL = "accounts.User"
SESSION_ENGINE = "accounts.sessions"
GUEST_SESSION_KEY = "guest"
AUTHENTICATION_BACKENDS = ["accounts.backends.AccountBackend"]
PASSWORD_HASHERS = ["accounts.hashers.PBKDF2PasswordHasher", *global_settings.PASSWORD_HASHERS[1:]]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
    {"NAME": "accounts.passwords.SimilarityValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"

#: Where either is None, the owner chooses on their page. Ask `accounts.site` for what holds.
SIGNUP: str | None = None
PRIVATE: bool | None = None
if env.text("SPINNERET_SIGNUP"):
    SIGNUP = env.choice("SPINNERET_SIGNUP", "open", "invitation", "closed", default="open")
if env.text("SPINNERET_PRIVATE"):
    PRIVATE = env.switch("SPINNERET_PRIVATE", default=False)

ACCOUNT_ADAPTER = "accounts.adapters.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.SignInForm",
    "reset_password": "accounts.forms.ResetForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "set_password": "accounts.forms.SetPasswordForm",
}
# Signing up takes an address that another account has, and so tells nobody that one has it.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.passwords.ResetTokens"  # noqa: S105
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_EMAIL_CONFIRMATION_AUTHENTICATED_REDIRECT_URL = "/accounts/"
ACCOUNT_EMAIL_NOTIFICATIONS = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
# Behind a proxy that ends TLS, a request does not show which scheme the player used.
ACCOUNT_DEFAULT_HTTP_PROTOCOL = _public.scheme if (_public := env.public_url()) else "http"

#: An address may be a whole hall. The tight limits are on the `key`: a name or an email.
#: Each action has one period, which is what a refusal tells the player to wait.
ACCOUNT_RATE_LIMITS = env.throttle() and {
    # allauth counts every form that is sent, mistakes included.
    "signup": "1200/m/ip",
    "new_account": "300/h/ip",
    "login": "600/m/ip",
    "login_failed": "300/5m/ip,10/5m/key",
    # The key is the whole site. One address can use up only a fifth of that.
    "card_code": "60/m/ip,300/m/key",
    "reset_password": "300/h/ip,5/h/key",
    "reset_password_from_key": "600/m/ip",
    "change_password": "10/m/user",
    "reauthenticate": "10/m/user",
    "manage_email": "30/h/user",
}

SOCIALACCOUNT_ADAPTER = "accounts.adapters.ProviderAdapter"
SOCIALACCOUNT_FORMS = {"signup": "accounts.forms.ProviderSignUpForm"}
# A name is public, so the player chooses it; it is never taken from a provider unasked.
SOCIALACCOUNT_AUTO_SIGNUP = False
SOCIALACCOUNT_QUERY_EMAIL = True
SOCIALACCOUNT_PROVIDERS = {
    "google": {"APPS": env.provider_apps("google"), "SCOPE": ["email"], "OAUTH_PKCE_ENABLED": True},
    "github": {"APPS": env.provider_apps("github"), "SCOPE": ["user:email"]},
    "openid_connect": {"APPS": env.openid_apps()},
}

MFA_ADAPTER = "accounts.second_factor.FactorAdapter"
MFA_FORMS = {
    "add_webauthn": "accounts.second_factor.AddPasskeyForm",
    "edit_webauthn": "accounts.second_factor.RenamePasskeyForm",
}
MFA_SUPPORTED_TYPES = ["webauthn", "totp", "recovery_codes"]
MFA_PASSKEY_LOGIN_ENABLED = True
# An address that is not confirmed keeps nobody from using it, and some sites can confirm none.
MFA_ALLOW_UNVERIFIED_EMAIL = True
# The code before is taken too, for whoever types slowly.
MFA_TOTP_TOLERANCE = 1
MFA_RATE_LIMITS = env.throttle() and {"webauthn_login": "600/m/ip"}

# The prefix lets the log's filter, and scanners of repositories, know a token when they see one.
REST_KNOX = {"TOKEN_TTL": None, "TOKEN_PREFIX": "spin_"}

if _mail := env.mail_server():
    EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
    EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.starttls, _mail.tls
    EMAIL_BACKEND = "accounts.smtp.EmailBackend"
    EMAIL_TIMEOUT = 30
    DEFAULT_FROM_EMAIL = _mail.sender
else:
    EMAIL_BACKEND = "accounts.smtp.NoServerBackend"
    DEFAULT_FROM_EMAIL = "Spinneret <noreply@localhost>"
#: Whether mail waits in the database for a job to send it.
MAIL_OUTBOX = bool(_mail)
