import java.awt.Graphics;
import java.awt.event.WindowEvent;
import javax.swing.*;

/** Once it has been painted, it counts on a timer, and then closes its window as a user would. */
public class Window extends JPanel {
    final Timer timer = new Timer(10, event -> tick());
    int ticks;

    void drawCell(Graphics g) { g.fillRect(0, 0, 5, 5); }
    void begin() { timer.start(); }
    protected void paintComponent(Graphics g) { drawCell(g); begin(); }

    void tick() {
        System.out.println(++ticks);
        if (ticks < 3) return;
        timer.stop();
        java.awt.Window frame = SwingUtilities.getWindowAncestor(this);
        frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING));
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame();
            frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            frame.add(new Window());
            frame.setSize(100, 100);
            frame.setVisible(true);
        });
    }
}
