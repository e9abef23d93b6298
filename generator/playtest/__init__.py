"""Many games to an answer: runs, sweeps and findings."""
