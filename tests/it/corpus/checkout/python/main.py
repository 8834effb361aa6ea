"""会員は一割引きで購入可能"""
import sys


def main():
    with open("prices.txt", encoding="utf-8") as file:
        prices = {name: float(price) for name, price in map(str.split, file)}
    rate = 0.9 if input() == "会員" else 1
    total = sum(prices[name] * int(quantity)
                for name, quantity in map(str.split, sys.stdin))
    print("料金表")
    print("合計 %.2f" % (total * rate))


if __name__ == "__main__":
    main()
