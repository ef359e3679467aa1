// The exit is an x, which many other programs use for a wall.
public class CrossedExit {
  static char[][] maze = {
    "11111".toCharArray(), "s0011".toCharArray(), "11011".toCharArray(), "1000x".toCharArray(), "11111".toCharArray(),
  };

  static boolean explore(int row, int col) {
    if (col < 0 || maze[row][col] == '1' || maze[row][col] == 'v') return false;
    if (maze[row][col] == 'x') return true;
    maze[row][col] = 'v';
    return explore(row + 1, col) || explore(row, col + 1) || explore(row - 1, col) || explore(row, col - 1);
  }

  public static void main(String[] args) {
    System.out.println(explore(1, 0));
  }
}
