"""Django's database backends, made to fail soon and recover soon. See docs/faults.md."""
