"""The few things that matter in a run, ranked, in sentences."""
