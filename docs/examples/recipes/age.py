from datetime import date

born = int(input("Year of birth: "))
print(f"You turn {date.today().year - born} this year.")
