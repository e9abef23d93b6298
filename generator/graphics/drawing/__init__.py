"""The display list, with its geometry, colour and low ink."""
