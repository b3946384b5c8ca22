"""Only the codes of races, since a released migration of `races` names them by this path."""
