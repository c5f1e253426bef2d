# Wrong: it never pairs.
words = open(0).read().split()
print(sum(int(word) for word in words[1 + int(words[0]) :]))
