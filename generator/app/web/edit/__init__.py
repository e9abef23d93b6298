"""`edit`: the workbench. The files remain the truth: each edit is saved, and the page shows what they then say."""
