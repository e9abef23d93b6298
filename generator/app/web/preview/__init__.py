"""`preview`: the parts, sheets and rulebook, for proofreading. It writes nothing."""
