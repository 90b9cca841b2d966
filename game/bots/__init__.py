"""Computer players and hints. They import the rules alone, and run in a worker process."""
