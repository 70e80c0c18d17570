def shorten(word):
    return "".join(letter for letter in word if letter.lower() not in "aeiou")


if __name__ == "__main__":
    print("Short:", shorten(input("Word: ")))
