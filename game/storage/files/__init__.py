"""The data folder: atomic, versioned files, and the log."""
