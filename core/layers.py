"""The channel layer of a site that has no Redis."""

from time import monotonic

from channels import layers


class InMemoryLayer(layers.InMemoryChannelLayer):
    """Channels looks through every socket for stale messages at each send and each receive."""

    _next_cleaning = 0.0

    def _clean_expired(self) -> None:
        if monotonic() >= self._next_cleaning:
            self._next_cleaning = monotonic() + 5
            super()._clean_expired()  # type: ignore[misc]
