"""The process of one submission, where its program runs."""
