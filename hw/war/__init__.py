"""War: a game of two queues. Read rules.py first."""
