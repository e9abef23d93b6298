"""The Rules view: the figures and checks, `play`, the rulebook, and any YAML file as text."""
