"""Patterns as values, the formats they are stored in, and the named ones."""
