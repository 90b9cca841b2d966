"""Tools for developers: tests, benchmarks and the makers of generated assets."""
