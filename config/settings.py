"""Django's settings. What an operator may change comes from the environment."""

import os
import zoneinfo
from pathlib import Path
from typing import Any

from django.http.request import split_domain_port
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV

from hosting.monitoring import logs

from . import environment as env
from .account_settings import *  # noqa: F403

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package; a checkout has them beside it.
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA_DIR = env.data_dir()

DEBUG = env.debug()
SECRET_KEY = env.secret_key(DATA_DIR)
#: Whether the key comes from the environment, and not from the data folder's `KEY_FILE`.
KEY_IS_GIVEN = bool(env.given_key())
#: Signs the links that reset a password, and by allauth's salt those that confirm an address.
#: Unlike the key above, it is never in a backup.
RESET_KEY = ACCOUNT_SALT = env.secret_key(DATA_DIR, "reset-key")
KEY_FILE, SQLITE_FILE, LONGEST_WAL = env.KEY_FILE, env.SQLITE_FILE, env.LONGEST_WAL

INSTALLED_APPS = [
    "core",
    "accounts",
    "games",
    "coach",
    "puzzles",
    "duels",
    "races",
    "quests",
    "leaderboards",
    "enrolment",
    "clubs",
    "hosting",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.github",
    "allauth.socialaccount.providers.google",
    "allauth.socialaccount.providers.openid_connect",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "rest_framework",
    "knox",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    # Early: a thread keeps its last request's language until this sets the next one's.
    "core.languages.LocaleMiddleware",
    "accounts.repeats.answer_repeats",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "accounts.cookie.label_account",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "core.caching.keep_no_page",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "core.api.throttling.limit_pages",
    "accounts.private.MembersOnlyMiddleware",
    "enrolment.guard.CardMiddleware",
    "accounts.languages.follow_player",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context_processors.preferences",
                "accounts.context_processors.this_site",
                "enrolment.devices.context",
            ],
        },
    },
]

LANGUAGE_CODE = "en-gb"
#: Only the site's own. Django and allauth have many more, which would translate half of a page.
LANGUAGES = [
    ("en-gb", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("ru", "Русский"),
]
CATALOGUES_DIR = ASSETS_DIR / "locale"
_IN_CHECKOUT = ASSETS_DIR != _PACKAGE and os.access(ASSETS_DIR, os.W_OK)
#: Filled as a process starts. A checkout keeps its own, so that the tests' many servers share it.
COMPILED_CATALOGUES_DIR = ASSETS_DIR / ".locale_cache" if _IN_CHECKOUT else DATA_DIR / "locale"
LOCALE_PATHS = [COMPILED_CATALOGUES_DIR]
TIME_ZONE = "UTC"
# Use only the `tzdata` package. The system's rules would come first, however old they were.
zoneinfo.reset_tzpath([])

# Storage

DATABASES = {"default": env.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static", COMPILED_CATALOGUES_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "hosting.storage.StaticStorage"},
}
#: Whether `serve --reload` started this process. Static files are then left uncompressed.
RELOADING = os.environ.get(DJANGO_AUTORELOAD_ENV) == "true"

# What processes share. With Redis there may be many, and Celery's workers and beat run the jobs.
# Without it there is one, which keeps all this in memory and runs the jobs itself.

REDIS_URL = env.redis_url()
CACHES: dict[str, dict[str, Any]]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
if REDIS_URL:
    # redis-py raises beyond 100 connections, and each socket may want one at the same moment.
    _pool: dict[str, Any] = {"max_connections": 65_536}
    _cache = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5, **_pool}
    _cache["pool_class"] = "core.cache.SharedPool"
    # A socket waits on Redis five seconds at a time, which is also redis-py's default time-out.
    _layer = {"address": REDIS_URL, "socket_connect_timeout": 2, "socket_timeout": 8, **_pool}
    _redis = {"BACKEND": "core.cache.RedisCache", "LOCATION": REDIS_URL, "OPTIONS": _cache}
    CACHES = {"default": _redis, "shared": _redis}
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.core.RedisChannelLayer",
            "CONFIG": {"hosts": [_layer], "capacity": 5_000},
        }
    }
else:
    # Django's 300 entries would not hold a crowd's presence marks and sign-in counts.
    _size = {"MAX_ENTRIES": 10_000}
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": _size},
        "shared": {
            "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
            "LOCATION": DATA_DIR / "solver",
        },
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "core.layers.InMemoryLayer"}}

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {
    # Or else a worker or beat would wait for good on a Redis that has vanished without a word.
    "socket_connect_timeout": 2,
    "socket_timeout": 8,
    "socket_keepalive": True,
}
CELERY_TASK_ALWAYS_EAGER = not REDIS_URL
CELERY_TASK_IGNORE_RESULT = True
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat-schedule")

#: Whether anything runs the solver, for winnable deals and the coach.
SOLVER = env.switch("SPINNERET_SOLVER", default=True)

# Duels

DUEL_SECONDS = env.whole_number("SPINNERET_DUEL_SECONDS", default=480, most=86_400)
DUEL_COUNTDOWN_SECONDS = 4

# Security

_PUBLIC = env.public_url()
_HOST = split_domain_port(_PUBLIC.netloc)[0] if _PUBLIC else ""
PUBLIC_URL = _PUBLIC.geturl() if _PUBLIC else ""
CONTACT_URL = env.contact()
# Without a public address the site answers to whatever name reaches it, as on a home network.
ALLOWED_HOSTS = [_HOST, "localhost", "127.0.0.1", "[::1]"] if _PUBLIC else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if _PUBLIC else []
CSRF_FAILURE_VIEW = "accounts.repeats.stale_form"
TRUSTED_PROXIES = env.networks("SPINNERET_PROXIES")
# A browser sends a host's cookies to all of its ports, where there may be other sites.
SESSION_COOKIE_NAME = f"sessionid{env.cookie_suffix(SECRET_KEY)}"
ACCOUNT_COOKIE_NAME = f"account{env.cookie_suffix(SECRET_KEY)}"
DEVICE_COOKIE_NAME = f"device{env.cookie_suffix(SECRET_KEY)}"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

if _PUBLIC and _PUBLIC.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    # `proxies.py` decides which requests came over plain HTTP.
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _PUBLIC.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^readyz$"]
    # A browser holds every port of a host to this, and much else is served on localhost.
    SECURE_HSTS_SECONDS = 60 if _HOST == "localhost" else 365 * 24 * 60 * 60
    SILENCED_SYSTEM_CHECKS = [
        # HSTS for subdomains: they are the operator's other sites, which may not have HTTPS.
        "security.W005",
        # HSTS preloading: it needs the above, and binds a whole domain in browsers' own lists.
        "security.W021",
    ]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "frame-ancestors": ["'none'"],
        # A player's own picture, which is read from their device.
        "img-src": ["'self'", "blob:"],
        "object-src": ["'none'"],
    }
}

# The API

THROTTLE = env.throttle()
#: Whether a result that is faster than a person can play is kept off the boards.
CHECK_PACE = THROTTLE
#: Requests a minute of each kind, for one player and for everyone behind one address.
#: Each action of a batch counts as one "play".
RATE_LIMITS = {
    "read": (3_000, 30_000),
    "play": (3_000, 30_000),
    "hint": (300, 3_000),
    "coach": (10, 60),
    "costly": (60, 600),
    "new-game": (120, 1_200),
    "preferences": (120, 1_200),
    "social": (60, 600),
    "report": (10, 100),
    "export": (6, 60),
    "duel": (60, 1_200),
    "socket": (120, 2_400),
}
#: How many sockets one player, and one address, may hold open on each server.
OPEN_SOCKETS = (50, 2_000)

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.authentication.BearerAuthentication",
        "accounts.authentication.PlayerAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["accounts.private.MembersOnly"],
    "DEFAULT_THROTTLE_CLASSES": ["core.api.throttling.RateLimit"],
    "DEFAULT_PARSER_CLASSES": ["core.api.parsing.ObjectParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "core.api.parsing.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "accounts.guests.handle_exception",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Spinneret API",
    "DESCRIPTION": (
        "Play patience against a server that holds the hidden cards. The board plays through "
        "these routes, and so can your program. No account is needed.\n\n"
        "Requests and replies are JSON. Keep the cookies that you are given. Start with "
        "`GET /api/v1/me/`, which sets `csrftoken`, and send its value as `X-CSRFToken` with "
        "every request that changes something. Or make a token on your account's page, and send "
        "only `Authorization: Bearer …`. An account that plays by token is marked as a bot."
    ),
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "SERVE_INCLUDE_SCHEMA": False,
    "SORT_OPERATIONS": False,
    "POSTPROCESSING_HOOKS": ["core.api.errors.add_usual_errors"],
    # From the site's own static files, and with no call to Swagger's online validator.
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # Deep links are links inside buttons, which screen readers cannot use.
    "SWAGGER_UI_SETTINGS": {"deepLinking": False, "validatorUrl": None},
}

_LOG_FORMAT = env.choice("SPINNERET_LOG_FORMAT", *logs.FORMATTERS, default="text")
# There is no "debug", at which Daphne would log each visitor's address.
_LOG_LEVEL = env.choice("SPINNERET_LOG_LEVEL", "info", "warning", "error", default="warning")
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": logs.FORMATTERS,
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": _LOG_FORMAT,
            "filters": [logs.hide_links],
        }
    },
    "root": {"handlers": ["console"], "level": _LOG_LEVEL.upper()},
    "loggers": {
        "django": {"handlers": [], "level": "NOTSET"},
        "django.security.DisallowedHost": {"filters": [logs.explain_host]},
        # A refused move is ordinary play, not something for an operator to read.
        "django.request": {"level": "ERROR"},
    },
}
