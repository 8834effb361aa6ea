import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Map<String, Double> prices = new HashMap<>(); // 価格表
        try (Scanner file = new Scanner(new File("prices.txt"))) {
            while (file.hasNext()) prices.put(file.next(), file.nextDouble());
        }
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        double rate = in.readLine().equals("会員") ? 0.9 : 1.0;
        double total = 0;
        for (String line; (line = in.readLine()) != null;) {
            String[] fields = line.split(" ");
            total += prices.get(fields[0]) * Integer.parseInt(fields[1]);
        }
        System.out.println("料金表");
        System.out.println(String.format("合計 %.2f", total * rate));
    }
}
