"""What `accounts` tells the apps above it."""

from django.dispatch import Signal

#: With a `guest` who has signed up or in as `player`. It is sent inside the transaction that then
#: deletes the guest, so that each app can move the guest's rows across first. A receiver may
#: return a list of sentences, to tell the player what they would not expect.
guest_adopted = Signal()

#: After commit, with a `player_id` who has been banned or let back in.
standing_changed = Signal()

#: With a `player` whom staff have renamed, for whatever holds a copy of the name.
player_renamed = Signal()

#: With the `player` who is downloading their data. Each receiver returns sections of it, by name:
#: a dict whose values are JSON, or iterators of JSON for lists that may be long.
data_requested = Signal()

#: With the `instance` of a player whose rows are about to be deleted, a few at a time.
deletion_begun = Signal()

#: With a `player_id` who is about to play by token, inside the transaction that marks them.
became_bot = Signal()
