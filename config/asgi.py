"""The application that Daphne serves."""

import os

import django
from channels.routing import ProtocolTypeRouter

from .http import HttpApplication

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

application = ProtocolTypeRouter({"http": HttpApplication()})
