#include <cstdio>
#include <iostream>
#include "prices.hpp"

int main() {
    auto prices = readPrices();
    std::string customer, name;
    std::getline(std::cin, customer);
    double total = 0;
    for (int quantity; std::cin >> name >> quantity;) total += prices[name] * quantity;
    std::printf("料金表\n合計 %.2f\n", total * rate(customer));
}
