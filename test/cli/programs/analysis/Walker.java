/** Follows the left wall, and draws the maze after every move. The drawing does not read the walker's own cell. */
public class Walker {
  static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  public static void main(String[] args) {
    String[] maze = {"#######", "#S..#.#", "###.#.#", "#....E#", "#######"};
    int row = 1, col = 1, facing = 1;
    while (maze[row].charAt(col) != 'E') {
      for (int i = 0; i < maze.length; i++) {
        for (int j = 0; j < 7; j++) System.out.print(i == row && j == col ? 'o' : maze[i].charAt(j));
        System.out.println();
      }
      facing = (facing + 3) % 4;
      while (maze[row + MOVES[facing][0]].charAt(col + MOVES[facing][1]) == '#') facing = (facing + 1) % 4;
      row += MOVES[facing][0];
      col += MOVES[facing][1];
    }
  }
}
