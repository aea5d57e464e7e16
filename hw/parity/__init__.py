"""The parity card trick: the brief's four functions, and a lesson on them."""

from hw.answers.parity import arrange, draw, extend, select

__all__ = ["arrange", "draw", "extend", "select"]
