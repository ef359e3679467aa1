public class Solver {
    static char[][] maze = {
        "#######".toCharArray(),
        "#S....#".toCharArray(),
        "#.##.##".toCharArray(),
        "#..#.G#".toCharArray(),
        "#######".toCharArray(),
    };
    static boolean[][] visited = new boolean[5][7];

    static boolean solve(int row, int col) {
        if (maze[row][col] == '#') return false;
        if (visited[row][col]) return false;
        if (maze[row][col] == 'G') return true;
        visited[row][col] = true;
        if (solve(row + 1, col)) return true;
        if (solve(row, col + 1)) return true;
        if (solve(row - 1, col)) return true;
        return solve(row, col - 1);
    }

    public static void main(String[] args) {
        System.out.println(solve(1, 1));
    }
}
