"""From a graph's outputs to an answer.

The modules here serve every model. `chest` and `counting` hold the rules that differ, and `kinds`
chooses between them.
"""
