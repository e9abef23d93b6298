"""A game in progress on the table of `cheesepress play`. Start from `scene.scenes`."""
