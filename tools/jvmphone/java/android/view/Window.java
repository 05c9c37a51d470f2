package android.view;

import android.graphics.Rect;
import java.util.List;
import phone.Journal;
import phone.Phone;
import phone.UiThread;

public class Window {
  private static final int FLAG_KEEP_SCREEN_ON = 0x80, LIGHT_BARS = 0x18;

  public final ViewGroup decor = new ViewGroup(null);
  private int flags;

  public View getDecorView() { return decor; }

  public void setFlags(int values, int mask) {
    UiThread.require("setFlags");
    flags = flags & ~mask | values & mask;
    Journal.note("awake", (flags & FLAG_KEEP_SCREEN_ON) != 0);
  }

  public WindowInsetsController getInsetsController() {
    Phone.since(30);
    return (appearance, mask) -> {
      UiThread.require("setSystemBarsAppearance");
      Journal.note("icons", (appearance & mask) == LIGHT_BARS ? "dark" : "white");
    };
  }

  public void setSystemGestureExclusionRects(List<Rect> areas) {
    Phone.since(29);
    UiThread.require("setSystemGestureExclusionRects");
    if (!decor.attached) throw new NullPointerException("the window has no ViewRootImpl yet");
    Journal.note("excluded", areas.isEmpty() ? "" : areas.get(0));
  }
}
