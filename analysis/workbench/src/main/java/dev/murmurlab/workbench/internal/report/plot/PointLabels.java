package dev.murmurlab.workbench.internal.report.plot;

import java.util.ArrayList;
import java.util.List;

/** Names points of a plot, each at the nearest place where it covers no mark and no other name. */
public final class PointLabels {
  private static final int WIDEST = 170;
  private static final int DIRECTIONS = 12;
  private static final int STEP = 8;

  private record Room(double left, double top, double right, double bottom) {
    boolean meets(Room other) {
      return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
  }

  private final Plot plot;
  private final List<Room> taken = new ArrayList<>();

  public PointLabels(Plot plot) {
    this.plot = plot;
  }

  /** Keeps names off a mark, and off an arrow above it if it is a lower bound. */
  public void reserve(Mark mark, double x, double y, boolean bound) {
    double r = mark.size() / 2;
    taken.add(
        new Room(plot.x(x) - r, plot.y(y) - r - (bound ? 10 : 0), plot.x(x) + r, plot.y(y) + r));
    if (bound) {
      plot.canvas.mark(new Mark(Mark.Form.ARROW, 8, Colour.QUIET), plot.x(x), plot.y(y) - r - 5);
    }
  }

  /** Writes a name within {@code reach} pixels if there is room, with a line to it. */
  public void name(String name, double x, double y, int reach) {
    String text = Lettering.cut(name, WIDEST);
    double half = Lettering.width(text) / 2;
    for (int distance = 3 * STEP / 2; distance <= reach; distance += STEP) {
      for (int turn = 0; turn < DIRECTIONS; turn++) {
        // Straight down first, and then to either side in turn.
        double angle = 2 * Math.PI * ((turn + 1) >> 1) * (turn % 2 == 0 ? -1 : 1) / DIRECTIONS;
        double nearX = plot.x(x) + distance * Math.sin(angle);
        double nearY = plot.y(y) + distance * Math.cos(angle);
        double middleX = nearX + half * Math.signum(Math.rint(4 * Math.sin(angle)));
        double middleY = nearY + 8 * Math.cos(angle);
        Room room = new Room(middleX - half, middleY - 7.5, middleX + half, middleY + 7.5);
        if (isInside(room) && taken.stream().noneMatch(room::meets)) {
          taken.add(room);
          plot.canvas.line(List.of(plot.x(x), plot.y(y), nearX, nearY), Colour.GREY, 0.75, false);
          plot.canvas.text(middleX, middleY, text, Canvas.Anchor.MIDDLE, Colour.INK);
          return;
        }
      }
    }
  }

  private boolean isInside(Room room) {
    return room.left() >= plot.left
        && room.right() <= plot.canvas.width
        && room.top() >= plot.top - 8
        && room.bottom() <= plot.top + plot.height;
  }
}
