"""What the screens of several modes share."""
