"""What an engine gives the core. `generator.plugin` is the public way to it."""
