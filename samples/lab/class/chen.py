import sys

scores = {}
for line in open("scores.txt"):
    name, *numbers = line.split()
    scores[name] = [int(number) for number in numbers]

for name in sys.stdin.read().split():
    if name in scores:
        print(f"{name}: best {max(scores[name])}, average {sum(scores[name]) / 3:.2f}")
    else:
        print(name + ": not found")
