"""What scenes are made of: tile art, the board view, buttons, the theme and the words."""
