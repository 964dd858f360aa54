"""sweep(), and the processes that share its runs. Start with sweeping.py."""
