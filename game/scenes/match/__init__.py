"""What the duel, the party and the rainbow games share: seats, turns, results and lessons."""
