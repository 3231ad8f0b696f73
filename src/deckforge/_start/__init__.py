"""Gives a game its first files: one of ours, a plan from what a maker has (plan.py), or an installed font."""
