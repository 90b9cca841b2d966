"""Pictures and sheets that players take away."""
