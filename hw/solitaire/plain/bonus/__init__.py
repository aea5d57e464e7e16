"""The five bonuses, each a small layer on the plain answer; play.py has all."""
