n = int(input())
print("Second" if n == 1 or n % 4 == 3 else "First")
