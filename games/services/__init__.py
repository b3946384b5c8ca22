"""Everything that changes a game. Views and jobs call these and nothing else."""
