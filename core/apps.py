from django.apps import AppConfig

from .catalogues.compiling import compile_changed


class CoreConfig(AppConfig):
    name = "core"

    def ready(self) -> None:
        compile_changed()
