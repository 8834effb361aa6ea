#include <fstream>
#include <map>
#include <string>

// 価格表
inline std::map<std::string, double> readPrices() {
    std::map<std::string, double> prices;
    std::ifstream file("prices.txt");
    for (std::string name; file >> name;) file >> prices[name];
    return prices;
}

inline double rate(const std::string &customer) { return customer == "会員" ? 0.9 : 1.0; }
