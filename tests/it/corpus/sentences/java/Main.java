import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int sentences = 0, keywords = 0;
        while (in.hasNext()) {
            Word word = new Word(in.next()); // 逐词读入
            if (word.endsSentence()) sentences++;
            if (word.isKeyword()) keywords++;
        }
        System.out.println("Sentences: " + sentences);
        System.out.println("Keywords: " + keywords);
    }
}
