number = int(input("Number: "))
divisors = [one for one in range(2, number) if number % one == 0]
if divisors:
    print(f"{number} = {divisors[0]} x {number // divisors[0]}")
print(f"Divisors: {len(divisors) + 2}")
