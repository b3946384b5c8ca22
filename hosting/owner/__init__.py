"""The first start, and the owner's page. An owner is any superuser."""
