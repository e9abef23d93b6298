"""YAML, CSV and workbooks to values that know their place."""
