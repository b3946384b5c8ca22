"""The application that Daphne serves."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# These import models, so they come after the set-up.
from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402

from config.sockets import websocket_urlpatterns  # noqa: E402
from core.instruments import counting_sockets  # noqa: E402
from core.realtime import remembering_the_loop  # noqa: E402
from hosting.http import HttpApplication  # noqa: E402
from hosting.proxies import trusting_proxies  # noqa: E402

_protocols = {
    "http": HttpApplication(),
    "websocket": counting_sockets(AuthMiddlewareStack(URLRouter(websocket_urlpatterns))),
}
application = remembering_the_loop(trusting_proxies(ProtocolTypeRouter(_protocols)))
