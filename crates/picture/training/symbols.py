"""What the networks can name. src/alphabet.rs has the same lists."""

DIGITS = list("123456789")
NUMBERS = [str(number) for number in range(10, 17)]
LETTERS = list("ABCDEFGHIJKLMNOP")

# The classes of a cell's large symbol. A cell with nothing but notes is blank.
CLASSES = ["", *DIGITS, "?", "0", *NUMBERS, *LETTERS]
BLANK, OTHER = 0, 10
# The symbols of notes.
NOTES = CLASSES[: CLASSES.index("H")]

# The ways to write the digits from 1 to 16.
ALPHABETS = [DIGITS + LETTERS[:7], DIGITS + NUMBERS, ["0", *DIGITS, *LETTERS[:6]], LETTERS]
