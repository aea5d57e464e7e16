"""Klondike Solitaire, drawing one card at a time. Read rules.py first."""
