// Each call first tests whether the goal has been marked, and only then looks at its own cell.
public class MarkedGoal {
  static int[][] maze = {
    {1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 0, 1},
    {1, 1, 1, 0, 0, 1},
    {1, 0, 0, 0, 0, 1},
    {1, 0, 1, 0, 0, 1},
    {1, 1, 1, 1, 1, 1},
  };

  static boolean explore(int row, int col) {
    if (maze[4][4] == 2) return true;
    if (maze[row][col] != 0) return false;
    maze[row][col] = 2;
    return explore(row + 1, col) || explore(row, col + 1) || explore(row - 1, col) || explore(row, col - 1);
  }

  public static void main(String[] args) {
    System.out.println(explore(1, 1));
  }
}
