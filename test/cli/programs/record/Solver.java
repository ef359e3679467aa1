import java.nio.file.Files;
import java.nio.file.Path;

public class Solver {
    static char[][] maze;
    static boolean[][] seen;

    static boolean solve(int r, int c) {
        if (r < 0 || c < 0 || r >= maze.length || c >= maze[0].length) return false;
        if (maze[r][c] == '#' || seen[r][c]) return false;
        seen[r][c] = true;
        if (maze[r][c] == 'T') return true;
        return solve(r, c + 1) || solve(r + 1, c) || solve(r, c - 1) || solve(r - 1, c);
    }

    public static void main(String[] args) throws Exception {
        maze = Files.readAllLines(Path.of(args[0])).stream().map(String::toCharArray).toArray(char[][]::new);
        seen = new boolean[maze.length][maze[0].length];
        System.out.println(solve(0, 0));
    }
}
