balance = 0
for _ in range(int(input())):
    kind, amount = input().split()
    if kind == "收入":
        balance += float(amount)
    elif kind == "支出":
        balance -= float(amount)
    else:
        print("未知类型：" + kind)
print(f"余额：{balance:.2f}元")
