import java.awt.Point;
import java.util.*;

/** Right solvers, in ways of writing that are common in Java. Each searches the same maze once. */
public class Idioms {
  static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  static char[][] maze() {
    String[] rows = {"S..#.", ".#...", ".#.#.", "..##E"};
    char[][] maze = new char[rows.length][];
    for (int i = 0; i < rows.length; i++) maze[i] = rows[i].toCharArray();
    return maze;
  }

  static boolean isOpen(char[][] maze, int r, int c) {
    return r >= 0 && c >= 0 && r < maze.length && c < maze[0].length && maze[r][c] != '#';
  }

  static boolean catching(char[][] maze, boolean[][] seen, int r, int c) {
    try {
      if (maze[r][c] == '#' || seen[r][c]) return false;
    } catch (ArrayIndexOutOfBoundsException outside) {
      return false;
    }
    if (maze[r][c] == 'E') return true;
    seen[r][c] = true;
    for (int[] move : MOVES) if (catching(maze, seen, r - move[0], c - move[1])) return true;
    return false;
  }

  static int shortest(char[][] maze, boolean[][] seen, int r, int c) {
    if (!isOpen(maze, r, c) || seen[r][c]) return Integer.MAX_VALUE;
    if (maze[r][c] == 'E') return 0;
    seen[r][c] = true;
    int best = Integer.MAX_VALUE;
    for (int[] move : MOVES) best = Math.min(best, shortest(maze, seen, r + move[0], c + move[1]));
    seen[r][c] = false;
    return best == Integer.MAX_VALUE ? best : best + 1;
  }

  static Optional<List<Point>> points(char[][] maze) {
    Map<Point, Point> parents = new HashMap<>();
    Deque<Point> queue = new ArrayDeque<>();
    queue.add(new Point(0, 0));
    parents.put(new Point(0, 0), null);
    while (!queue.isEmpty()) {
      Point here = queue.poll();
      if (maze[here.y][here.x] == 'E') {
        LinkedList<Point> path = new LinkedList<>();
        for (Point at = here; at != null; at = parents.get(at)) path.addFirst(at);
        return Optional.of(path);
      }
      for (int[] move : MOVES) {
        Point next = new Point(here.x + move[0], here.y + move[1]);
        if (!isOpen(maze, next.y, next.x) || parents.containsKey(next)) continue;
        parents.put(next, here);
        queue.add(next);
      }
    }
    return Optional.empty();
  }

  static class Node {
    int g, h, row, col;
    Node parent;

    Node(int row, int col, Node parent) {
      this.row = row;
      this.col = col;
      this.parent = parent;
      g = parent == null ? 0 : parent.g + 1;
      h = 3 - row + 4 - col;
    }
  }

  static List<Node> aStar(char[][] maze) {
    PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingInt((Node node) -> node.g + node.h));
    boolean[][] closed = new boolean[4][5];
    open.add(new Node(0, 0, null));
    while (!open.isEmpty()) {
      Node here = open.poll();
      if (closed[here.row][here.col]) continue;
      closed[here.row][here.col] = true;
      if (maze[here.row][here.col] == 'E') {
        List<Node> path = new ArrayList<>();
        for (; here != null; here = here.parent) path.add(here);
        return path;
      }
      for (int[] move : MOVES) {
        int row = here.row + move[0], col = here.col + move[1];
        if (isOpen(maze, row, col)) open.add(new Node(row, col, here));
      }
    }
    return null;
  }

  static void peeking(char[][] maze) {
    Stack<int[]> stack = new Stack<>();
    stack.push(new int[] {0, 0});
    while (!stack.isEmpty()) {
      int r = stack.peek()[0];
      int c = stack.peek()[1];
      if (maze[r][c] == 'E') break;
      maze[r][c] = 'v';
      if (isOpen(maze, r + 1, c) && maze[r + 1][c] != 'v') stack.push(new int[] {r + 1, c});
      else if (isOpen(maze, r, c + 1) && maze[r][c + 1] != 'v') stack.push(new int[] {r, c + 1});
      else if (isOpen(maze, r - 1, c) && maze[r - 1][c] != 'v') stack.push(new int[] {r - 1, c});
      else if (isOpen(maze, r, c - 1) && maze[r][c - 1] != 'v') stack.push(new int[] {r, c - 1});
      else stack.pop();
    }
    System.out.println(stack.isEmpty() ? "No path" : "Solved");
  }

  static void twoQueues(char[][] maze) {
    Queue<Integer> rows = new LinkedList<>(), cols = new LinkedList<>();
    boolean[][] seen = new boolean[4][5];
    rows.add(0);
    cols.add(0);
    seen[0][0] = true;
    while (!rows.isEmpty()) {
      int r = rows.poll();
      int c = cols.poll();
      if (maze[r][c] == 'E') return;
      for (int[] move : MOVES) {
        int nr = r + move[0];
        int nc = c + move[1];
        if (!isOpen(maze, nr, nc) || seen[nr][nc]) continue;
        seen[nr][nc] = true;
        rows.add(nr);
        cols.add(nc);
      }
    }
  }

  static boolean traverse(char[][] maze, int r, int c) {
    boolean done = false;
    if (isOpen(maze, r, c) && maze[r][c] != 't') {
      maze[r][c] = 't';
      if (r == maze.length - 1 && c == maze[0].length - 1) done = true;
      else {
        done = traverse(maze, r + 1, c);
        if (!done) done = traverse(maze, r, c + 1);
        if (!done) done = traverse(maze, r - 1, c);
        if (!done) done = traverse(maze, r, c - 1);
      }
      if (done) maze[r][c] = 'p';
    }
    return done;
  }

  static void allPaths(char[][] maze, int r, int c, String moves, List<String> found) {
    if (!isOpen(maze, r, c)) return;
    if (maze[r][c] == 'E') {
      found.add(moves);
      return;
    }
    char was = maze[r][c];
    maze[r][c] = '#';
    for (int i = 0; i < 4; i++) allPaths(maze, r + MOVES[i][0], c + MOVES[i][1], moves + "RDLU".charAt(i), found);
    maze[r][c] = was;
  }

  static class Solved extends RuntimeException {}

  static void throwing(char[][] maze, int r, int c) {
    if (maze[r][c] == 'E') throw new Solved();
    maze[r][c] = 'v';
    for (int[] move : MOVES) {
      int nr = r + move[0], nc = c + move[1];
      if (isOpen(maze, nr, nc) && maze[nr][nc] != 'v') throwing(maze, nr, nc);
    }
  }

  static void exiting(char[][] maze, int r, int c) {
    if (!isOpen(maze, r, c) || maze[r][c] == 'v') return;
    if (maze[r][c] == 'E') {
      System.out.println("Solved");
      System.exit(0);
    }
    maze[r][c] = 'v';
    for (int[] move : MOVES) exiting(maze, r + move[1], c + move[0]);
  }

  public static void main(String[] args) {
    System.out.println(catching(maze(), new boolean[4][5], 0, 0));
    System.out.println(shortest(maze(), new boolean[4][5], 0, 0));
    System.out.println(points(maze()));
    System.out.println(aStar(maze()).size());
    peeking(maze());
    twoQueues(maze());
    System.out.println(traverse(maze(), 0, 0));
    List<String> found = new ArrayList<>();
    allPaths(maze(), 0, 0, "", found);
    System.out.println(found);
    try {
      throwing(maze(), 0, 0);
    } catch (Solved solved) {
      System.out.println("Solved");
    }
    exiting(maze(), 0, 0);
    System.out.println("No path");
  }
}
