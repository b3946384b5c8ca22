"""What runs the site: the server, the scheduler, backups, probes, metrics and their commands."""
