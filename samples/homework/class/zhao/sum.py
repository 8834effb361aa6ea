print(sum(int(word) for word in input("Numbers? ").split()))
