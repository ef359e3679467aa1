/** Each floor holds a number of coins. */
public class Coins {
  static String[][] maze = {
    {"S", "12", "7", "#", "31"},
    {"45", "#", "9", "60", "18"},
    {"3", "#", "27", "#", "54"},
    {"81", "3", "#", "#", "E"},
  };
  static boolean[][] seen = new boolean[4][5];

  static boolean solve(int r, int c) {
    if (r < 0 || c < 0 || r > 3 || c > 4 || maze[r][c].equals("#") || seen[r][c]) return false;
    seen[r][c] = true;
    if (maze[r][c].equals("E")) return true;
    return solve(r, c + 1) || solve(r + 1, c) || solve(r, c - 1) || solve(r - 1, c);
  }

  public static void main(String[] args) {
    System.out.println(solve(0, 0));
  }
}
