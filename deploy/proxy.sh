#!/bin/sh
# Runs Caddy for the site. Caddy would take a slash at the end of the address as the only path to
# serve, and a Caddyfile has no way to trim one.
SPINNERET_URL=$(printf %s "$SPINNERET_URL" | sed 's|[/[:space:]]*$||')
export SPINNERET_URL
exec caddy run --adapter caddyfile --config "$(dirname "$0")/Caddyfile"
