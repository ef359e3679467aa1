import java.util.*;

/** Its squares are the constants of an enum, and it goes on after it has found the finish. */
public class Squares {
  enum Square { START, PATH, WALL, FINISH }

  public static void main(String[] args) {
    String[] rows = {"S..#.", "F#...", ".#.#.", "..##."};
    Square[][] maze = new Square[4][5];
    for (int i = 0; i < 4; i++)
      for (int j = 0; j < 5; j++) maze[i][j] = Square.values()["S.#F".indexOf(rows[i].charAt(j))];
    boolean[][] seen = new boolean[4][5];
    Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {0, 0}));
    seen[0][0] = true;
    while (!queue.isEmpty()) {
      int[] here = queue.poll();
      if (maze[here[0]][here[1]] == Square.FINISH) System.out.println("Solved");
      for (int[] move : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        int r = here[0] + move[0], c = here[1] + move[1];
        if (r < 0 || c < 0 || r > 3 || c > 4 || maze[r][c] == Square.WALL || seen[r][c]) continue;
        seen[r][c] = true;
        queue.add(new int[] {r, c});
      }
    }
  }
}
