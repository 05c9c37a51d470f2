package android.view;

import android.content.Context;
import android.os.Bundle;
import android.os.IBinder;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import phone.Display;
import phone.Journal;
import phone.Phone;
import phone.UiThread;

public class View {
  public static class AccessibilityDelegate {}

  public interface OnLayoutChangeListener {
    void onLayoutChange(View view, int left, int top, int right, int bottom, int oldLeft, int oldTop, int oldRight, int oldBottom);
  }

  public interface OnApplyWindowInsetsListener {
    WindowInsets onApplyWindowInsets(View view, WindowInsets insets);
  }

  private static final int LIGHT_BARS = 0x2010;

  public OnLayoutChangeListener layoutListener;
  public OnApplyWindowInsetsListener insetsListener;
  public boolean attached;
  ViewGroup parent;
  private int systemUi;

  public View(Context context) {}

  public View getRootView() { return this; }
  public ViewParent getParent() { return parent; }
  public IBinder getWindowToken() { return null; }
  public boolean isAttachedToWindow() { return attached; }
  public WindowInsets getRootWindowInsets() { return attached ? new WindowInsets() : null; }
  public WindowInsets onApplyWindowInsets(WindowInsets insets) { return insets; }
  public void addOnLayoutChangeListener(OnLayoutChangeListener listener) { layoutListener = listener; }
  public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) { insetsListener = listener; }
  public int getSystemUiVisibility() { return systemUi; }
  public void setVisibility(int visibility) { UiThread.require("setVisibility"); }
  public void setLayoutParams(ViewGroup.LayoutParams params) { UiThread.require("setLayoutParams"); }
  public void bringToFront() { UiThread.require("bringToFront"); }
  public AccessibilityNodeProvider getAccessibilityNodeProvider() { return null; }
  public void onInitializeAccessibilityNodeInfo(AccessibilityNodeInfo info) { UiThread.require("onInitializeAccessibilityNodeInfo"); }
  public boolean performAccessibilityAction(int action, Bundle arguments) { return false; }
  protected boolean dispatchHoverEvent(MotionEvent event) { return false; }

  public boolean requestFocus() {
    UiThread.require("requestFocus");
    return true;
  }

  public void getLocationOnScreen(int[] location) {
    UiThread.require("getLocationOnScreen");
    location[0] = Display.WINDOW_X;
    location[1] = Display.WINDOW_Y;
  }

  public void setSystemUiVisibility(int flags) {
    UiThread.require("setSystemUiVisibility");
    systemUi = flags;
    Journal.note("icons", (flags & LIGHT_BARS) == LIGHT_BARS ? "dark" : "white");
  }

  public boolean performHapticFeedback(int kind) {
    UiThread.require("performHapticFeedback");
    if (kind >= 16) Phone.since(30);
    Journal.note("haptic", kind);
    return true;
  }

  public void announceForAccessibility(CharSequence text) {
    UiThread.require("announceForAccessibility");
    Journal.note("announced", text);
  }
}
