"""The stages that commands share: load, compose, impose, and the kit."""
