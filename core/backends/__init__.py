"""Django's database backends, made to fail and recover soon. See docs/hosting/monitoring.md."""
