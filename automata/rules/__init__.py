"""What a rule is: the ones that have names, and finding out what any other does.

- families/ has LifeCell, and the other cell classes that a rule string can stand for.
- notation/ reads and spells the strings, and naming.py finds the string for a class.
- probing/ runs a rule in every situation, while watch.py notes what else it reads.
"""
