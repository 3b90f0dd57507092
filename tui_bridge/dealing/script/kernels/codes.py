"""The numbers that the reader of a script and its interpreter agree on."""

# A node is an operation and three operands. These four have no nodes among their operands:
NUMBER = 0  # the number
COUNT = 1  # a seat, a table by holding, and a suit or WHOLE_HAND
SHAPE = 2  # a seat, and a set of shapes
SOLVED = 3  # a question for the solver
# The others start with a node:
RANDOM = 4
LOOKUP = 5  # then a table, whose MIDDLE stands for 0
CHOICE = 6  # then the node for true and the node for false
PLUS, MINUS, TIMES, DIVIDE, REMAINDER, LESS, EQUAL = range(7, 14)

WHOLE_HAND = 4
MIDDLE = 4096
LARGEST = 2**31 - 1
"""Dealer's integers have 32 bits. Within them no product overflows ours."""

# The questions are 4 * strain + declarer, and then North-South's par at each vulnerability.
FIRST_PAR, QUESTIONS = 20, 24
UNKNOWN = -(2**15)
FINISHED = -1
