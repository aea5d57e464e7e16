"""The four answers. The full games import their rules from here."""
