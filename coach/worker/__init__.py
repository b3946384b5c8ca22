"""The solver's process: all of the coach that imports Numba. No web process may import it."""
