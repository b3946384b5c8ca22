"""Django's database backends, made to fail and recover soon. See docs/hosting/monitoring.md."""

from django.db import InterfaceError, OperationalError

#: The database is locked, full, read-only or away. It will pass, and is no fault of the caller's.
DATABASE_TROUBLE = (OperationalError, InterfaceError)
