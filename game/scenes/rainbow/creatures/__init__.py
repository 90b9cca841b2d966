"""Rainbow creatures on the match screen."""
