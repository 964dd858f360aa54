"""Parameters: what with_params and set_params do, and what they refuse."""
