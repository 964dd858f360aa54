"""From what a user gave to place, randomise or scatter, to changes of a grid."""
