import sys

scores = {}
for line in open("scores.txt"):
    name, *numbers = line.split()
    scores[name] = [int(number) for number in numbers]

for name in sys.stdin.read().split():
    if name in scores:
        print(name, ": Best", max(scores[name]), ", Average", sum(scores[name]) / 3)
    else:
        print(name + ": not found")
