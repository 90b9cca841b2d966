"""The loop, the scene stack, input, tweens, sprites and audio. Nothing here is about Palago."""
