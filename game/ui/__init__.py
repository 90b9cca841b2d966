"""What scenes are made of: the theme, text, layout, widgets and board views."""
