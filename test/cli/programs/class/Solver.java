import java.io.File;
import java.util.*;

public class Solver {
    static int solve(char[][] grid, int[] start, int[] goal) {
        Deque<int[]> queue = new ArrayDeque<>();
        boolean[][] seen = new boolean[grid.length][grid[0].length];
        queue.add(new int[] {start[0], start[1], 0});
        seen[start[0]][start[1]] = true;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0], col = cell[1], moves = cell[2];
            if (row == goal[0] && col == goal[1]) return moves;
            for (int[] next : new int[][] {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
                int r = next[0], c = next[1];
                if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) continue;
                if (grid[r][c] == '#' || seen[r][c]) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, moves + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws Exception {
        List<char[]> lines = new ArrayList<>();
        int[] start = null, goal = null;
        for (Scanner in = new Scanner(new File(args[0])); in.hasNext(); ) {
            String line = in.next();
            if (line.contains("S")) start = new int[] {lines.size(), line.indexOf('S')};
            if (line.contains("T")) goal = new int[] {lines.size(), line.indexOf('T')};
            lines.add(line.toCharArray());
        }
        System.out.println(solve(lines.toArray(new char[0][]), start, goal));
    }
}
