import json, re, sys

turn = json.load(sys.stdin)
number = int(turn["typed"][-1])
pairs = re.findall(r"(\d{1,9}) *[x*] *(\d{1,9})", turn["actual"])
if len(pairs) != 1:
    print("Expected one pair of factors, such as 3 x 4.")
    sys.exit(1)
first, second = map(int, pairs[0])
if first * second != number or 1 in (first, second):
    print(f"{first} and {second} are not two factors of {number} above 1.")
    sys.exit(1)
