package phone;

import android.graphics.Rect;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.List;
import java.util.Objects;

/** Stands for TalkBack. Like it, it keeps the nodes that it has read until an event says that they have changed. */
public final class ScreenReader {
  private static final int HOST = -1, FOCUS_ACCESSIBILITY = 2, ACTION_FOCUS = 64;
  private static final int WINDOW_STATE_CHANGED = 32, HOVER_ENTER = 128, CONTENT_CHANGED = 2048, FOCUSED = 32768, FOCUS_CLEARED = 65536;

  private static List<String> cache;
  private static AccessibilityNodeProvider cached;

  public static void hear(AccessibilityEvent event) {
    switch (event.type) {
      case CONTENT_CHANGED, FOCUS_CLEARED -> cache = null;
      case WINDOW_STATE_CHANGED -> Journal.note("title", event.getText().get(0));
      case HOVER_ENTER -> UiThread.post(() -> act(event.source, ACTION_FOCUS));
      case FOCUSED -> {
        cache = null;
        Journal.note("focused", provider().findFocus(FOCUS_ACCESSIBILITY).text);
      }
      default -> {}
    }
  }

  private static AccessibilityNodeProvider provider() {
    return Lifecycle.activity.window.decor.children.stream().map(View::getAccessibilityNodeProvider).filter(Objects::nonNull).findAny().orElseThrow();
  }

  static boolean act(int id, int action) { return provider().performAction(id, action, null); }

  /** Returns each node as its ID, bounds in the window, actions, class, flags and text. */
  static List<String> nodes() {
    if (cache == null || cached != provider()) {
      cached = provider();
      cache = cached.createAccessibilityNodeInfo(HOST).children.stream().map(cached::createAccessibilityNodeInfo).map(ScreenReader::describe).toList();
    }
    return cache;
  }

  private static String describe(AccessibilityNodeInfo node) {
    if (node.parent == null || node.packageName == null || !node.flags.contains("visible")) Journal.fault("a reader would skip " + node.text);
    Rect on = node.bounds;
    var bounds = new Rect(on.left - Display.WINDOW_X, on.top - Display.WINDOW_Y, on.right - Display.WINDOW_X, on.bottom - Display.WINDOW_Y);
    return node.id + " " + bounds + " " + node.actions + " " + node.className + " " + String.join(",", node.flags) + "|" + node.text;
  }
}
