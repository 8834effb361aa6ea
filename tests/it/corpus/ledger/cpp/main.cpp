#include <iomanip>
#include <iostream>
#include <map>
#include <string>
using namespace std;

int main() {
    map<string, int> sign = {{"收入", 1}, {"支出", -1}};
    int n;
    double balance = 0;
    cin >> n;
    while (n--) {
        string type;
        double amount;
        cin >> type >> amount;
        if (sign.count(type)) balance += sign[type] * amount;
        else cout << "未知类型：" << type << '\n';
    }
    cout << "余额：" << fixed << setprecision(2) << balance << "元" << endl;
    return 0;
}
