"""Running a rule in every situation that it can meet. Start with probe.py."""
