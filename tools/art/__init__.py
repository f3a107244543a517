"""The parts of draw_art.py."""
