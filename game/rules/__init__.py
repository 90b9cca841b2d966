"""The games themselves: pure values, with no pygame, files, clock or randomness."""
