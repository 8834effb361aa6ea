package lab2;

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double balance = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            String type = in.next();
            double amount = in.nextDouble();
            switch (type) {
                case "收入": balance += amount; break;
                case "支出": balance -= amount; break;
                default: System.out.println("未知类型：" + type);
            }
        }
        System.out.printf("余额：%.2f元%n", balance);
    }
}
