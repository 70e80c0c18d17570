from vowels import shorten

for word in ["banana", "AEIOU", "rhythm"]:
    print(f"shorten({word!r}) gives {shorten(word)!r}")
