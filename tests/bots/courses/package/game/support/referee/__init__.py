from .game import Colour, Take
