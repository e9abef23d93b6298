"""The Design view: a face, and the elements of its layout."""
