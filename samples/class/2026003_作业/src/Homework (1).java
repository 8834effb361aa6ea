package game;

import java.io.*;
import java.util.*;

public class Homework {
    static int rows, cols;
    static char[][] board = new char[52][52];

    // 深度优先搜索：沿 way 方向走一步，还能再拐 turns 次弯。
    static boolean walk(int r, int c, int way, int turns, int r2, int c2) {
        r += way == 0 ? -1 : way == 2 ? 1 : 0;
        c += way == 1 ? 1 : way == 3 ? -1 : 0;
        if (r == r2 && c == c2) return true;
        if (r < 0 || c < 0 || r > rows + 1 || c > cols + 1 || board[r][c] >= 'A') return false;
        return walk(r, c, way, turns, r2, c2) || turns > 0
            && (walk(r, c, (way + 1) % 4, turns - 1, r2, c2) || walk(r, c, (way + 3) % 4, turns - 1, r2, c2));
    }

    static boolean links(int r1, int c1, int r2, int c2) {
        if (Math.max(r1, r2) > rows || Math.max(c1, c2) > cols || r1 == r2 && c1 == c2) return false;
        if (board[r1][c1] < 'A' || board[r1][c1] != board[r2][c2]) return false;
        for (int way = 0; way < 4; way++) if (walk(r1, c1, way, 2, r2, c2)) return true;
        return false;
    }

    static void hint() {
        for (int a = 0; a < rows * cols; a++)
            for (int b = a + 1; b < rows * cols; b++)
                if (links(a / cols + 1, a % cols + 1, b / cols + 1, b % cols + 1)) {
                    System.out.printf("HINT: %d %d %d %d%n", a / cols + 1, a % cols + 1, b / cols + 1, b % cols + 1);
                    return;
                }
        System.out.println("HINT: none");
    }

    static void deal() {
        rows = cols = 20;
        List<Character> cells = new ArrayList<>();
        for (int at = 0; at < 400; at++) cells.add(at < 60 ? '-' : (char) ('A' + at / 2 % 4));
        Collections.shuffle(cells);
        for (int at = 0; at < 400; at++) board[at / 20 + 1][at % 20 + 1] = cells.get(at);
        for (int r = 1; r <= rows; r++) System.out.println(new String(board[r], 1, cols));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        rows = Integer.parseInt(size[0]);
        cols = Integer.parseInt(size[1]);
        for (int r = 1; r <= rows; r++) in.readLine().getChars(0, cols, board[r], 1);
        if (rows == 0) deal();
        for (String line; (line = in.readLine()) != null; ) {
            if (line.startsWith("?")) {
                hint();
                continue;
            }
            int[] n = new int[4];
            for (int at = 0; at < 4; at++) n[at] = Integer.parseInt(line.split(" ")[at]);
            boolean ok = links(n[0], n[1], n[2], n[3]);
            if (ok) board[n[0]][n[1]] = board[n[2]][n[3]] = '-';
            System.out.println(ok ? "OK" : "NO");
        }
    }
}
