"""What is done to a whole grid: filling, counting, showing and keeping it."""
