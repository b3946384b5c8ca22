"""The expert's compiled inner loops. Importing any of them imports Numba."""
