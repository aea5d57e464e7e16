"""The computer player, and its search. It sees only what a person sees."""
