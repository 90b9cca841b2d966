"""Pictures and printable sheets that are exported as files."""
