package android.view;

import android.content.Context;
import android.view.accessibility.AccessibilityEvent;
import java.util.ArrayList;
import java.util.List;
import phone.Phone;
import phone.ScreenReader;
import phone.UiThread;

public class ViewGroup extends View implements ViewParent {
  public static class LayoutParams {
    public LayoutParams(int width, int height) {}
  }

  public final List<View> children = new ArrayList<>();

  public ViewGroup(Context context) { super(context); }

  public void addView(View child, LayoutParams params) {
    UiThread.require("addView");
    child.parent = this;
    children.add(child);
  }

  @Override
  public boolean dispatchHoverEvent(MotionEvent event) { return children.stream().anyMatch(child -> child.dispatchHoverEvent(event)); }

  @Override
  public boolean requestSendAccessibilityEvent(View child, AccessibilityEvent event) {
    UiThread.require("requestSendAccessibilityEvent");
    if (!Phone.accessibility.isEnabled()) throw new IllegalStateException("Accessibility off");
    ScreenReader.hear(event);
    return true;
  }
}
