import java.util.*;
import java.util.function.*;

/** Code that a careless rewriting would change. Each part prints what it found. */
public class Language {
    enum Way {
        UP(-1) { int turn() { return 7; } }, DOWN(1);
        final int step;
        Way(int step) { this.step = step; }
        int turn() { return step; }
    }
    interface Named { default String name() { return "named"; } }
    static class Late {
        static int count = note("Late is initialized");
    }
    static class Cell implements Named {
        static int calls;
        int row, col;
        Cell() { this(1, 2); }
        Cell(int row, int col) { super(); this.row = row; this.col = col; }
        public int hashCode() { calls++; return row; }
        public boolean equals(Object other) { calls++; return other instanceof Cell && ((Cell) other).col == col; }
        public String toString() { calls++; return row + "," + col; }
        class Inner { int next() { return ++row; } }
    }
    static int next;
    static int next() { return next++; }
    static int note(String text) { System.out.println(text); return 1; }
    static <T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
    static int[] pair()[] { return new int[][] {{1, 2}}; }
    static long widened(int n) { return n; }
    @SuppressWarnings("finally")
    static int overruled() { try { return 1; } finally { return 2; } }
    static int endless() { while (true) if (next() > 9) return next; }
    static void late(boolean isUsed) { if (isUsed) note("count " + Late.count); else note("not yet"); }

    public static void main(String[] args) throws Exception {
        int[][] table = new int[3][3];
        table[next()][next()] += next();
        table[1][1]++;
        byte[] bytes = {127};
        bytes[0] += 1;
        char[] letters = {'a'};
        letters[0]++;
        System.out.println(Arrays.deepToString(table) + bytes[0] + letters[0] + pair()[0][1] + widened(3));
        List<Integer> numbers = new ArrayList<>(List.of(5, 0, 1));
        numbers.remove(1);
        numbers.remove(Integer.valueOf(1));
        int unset, other = 2;
        outer:
        for (int i = 0, j = 5; ; i++, j--) for (int each : numbers) { if (i < 2) continue outer; unset = j; break outer; }
        do other++; while (other < unset);
        switch (other) { case 3: int inCase = 1; case 4: inCase = 2; note("fell " + inCase); break; default: note("default"); }
        if (other > 9) if (other > 10) note("a"); else note("dangling");
        Cell cell = new Cell();
        Set<Cell> seen = new HashSet<>();
        seen.add(cell);
        note(seen.contains(new Cell()) + " " + cell.new Inner().next() + cell.name() + " " + Cell.calls);
        Function<Integer, Supplier<Integer>> adder = a -> () -> { return a + table[0][1]; };
        Runnable anonymous = new Runnable() { public void run() { note("anonymous " + cell.row); } };
        anonymous.run();
        var local = new Object() { int hidden = 4; };
        local.hidden++;
        numbers.sort((a, b) -> { return b - a; });
        note(adder.apply(1).get() + larger("a", "b") + overruled() + endless() + Way.UP.turn() + local.hidden + numbers);
        late(false);
        late(true);
        try (Scanner in = new Scanner(System.in); AutoCloseable closing = () -> note("closed")) {
            note("Hello, " + in.nextLine() + " " + Arrays.toString(args));
            table[3][0] = 1;
        } catch (IllegalStateException | ArrayIndexOutOfBoundsException error) {
            error.printStackTrace();
        }
        System.exit(3);
    }
}
