"""The bundled games, one package each. Nothing outside a package names its game."""
