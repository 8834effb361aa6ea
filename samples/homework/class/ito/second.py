n = int(input())
print("prime" if all(n % d for d in range(2, n)) else "not prime")
