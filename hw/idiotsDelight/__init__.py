"""Idiot's Delight: a game of six stacks. Read rules.py first."""
