import java.util.*;

/** The syntax of Java 17. */
public class Modern {
    sealed interface Shape permits Place, Wall {}
    record Wall() implements Shape {}
    record Place(int row, int col) implements Shape {
        Place { if (row < 0) row = 0; }
        Place step(char way) {
            return switch (way) {
                case 'D' -> new Place(row + 1, col);
                case 'R' -> { int next = col + 1; yield new Place(row, next); }
                default -> throw new IllegalArgumentException();
            };
        }
    }
    static int FIRST = switch (1) { default -> { int one = 1; yield one; } };

    public static void main(String[] args) {
        Shape shape = new Place(-1, 0);
        while (shape instanceof Place place && place.row() < 2) shape = place.step('D').step('R');
        if (!(shape instanceof Place end)) return;
        switch (end.col()) {
            case 2 -> System.out.println("""
                two""");
            default -> { System.out.println("other"); }
        }
        System.out.println(end + " " + switch (FIRST) { case 1: yield "one"; default: yield "more"; });
    }
}
