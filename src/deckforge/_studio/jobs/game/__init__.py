"""Game: all that is printed but is on no card and in no book, and what game.yaml says of the decks and books."""

from .routes import ROUTES

__all__ = ["ROUTES"]
