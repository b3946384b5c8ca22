from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules

from .catalogues.compiling import compile_changed


class CoreConfig(AppConfig):
    name = "core"

    def ready(self) -> None:
        compile_changed()
        autodiscover_modules("receivers")
