"""Patterns on the endless plane, by HashLife. Start with plane.py."""
