"""The shape of the tables, as the migrations that were applied to them give it."""

from collections.abc import Iterable
from typing import Any

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model


def applied() -> list[str]:
    return sorted(map(".".join, MigrationRecorder(connection).applied_migrations()))


def unknown(migrations: Iterable[str]) -> list[str]:
    """Those that this release does not have."""
    on_disk = MigrationLoader(None).disk_migrations
    squashed = [key for migration in on_disk.values() for key in migration.replaces]
    return sorted(set(migrations) - set(map(".".join, [*on_disk, *squashed])))


def models() -> dict[str, type[Model]]:
    """By table, as they are in the database, which may be behind the code."""
    loader = MigrationLoader(connection)
    apps = loader.project_state(_applied_nodes(loader)).apps
    return {
        model._meta.db_table: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def build(migrations: Iterable[str]) -> None:
    """Apply just these migrations to an empty database."""
    recorder = MigrationRecorder(connection)
    # The loader goes by what is recorded to choose between a squashed migration and its parts.
    for migration in migrations:
        recorder.record_applied(*migration.split(".", 1))
    executor = MigrationExecutor(connection, _settle)
    wanted = set(_applied_nodes(executor.loader))
    recorder.flush()
    executor.loader.applied_migrations = {}
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in everything if (step[0].app_label, step[0].name) in wanted]
    executor.migrate(None, plan)


def bring_up_to_date() -> None:
    executor = MigrationExecutor(connection, _settle)
    executor.migrate(executor.loader.graph.leaf_nodes())
    # All that is left for the command is to add new models' content types and permissions.
    call_command("migrate", interactive=False, verbosity=0)


def _applied_nodes(loader: MigrationLoader) -> list[tuple[str, str]]:
    return [key for key in loader.graph.nodes if key in loader.applied_migrations]


def _settle(action: str, *details: Any) -> None:
    # These migrations share a transaction, and no table can be altered while it has checks due.
    if action == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()
