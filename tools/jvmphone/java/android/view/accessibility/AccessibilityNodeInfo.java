package android.view.accessibility;

import android.graphics.Rect;
import android.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import phone.Phone;
import phone.UiThread;

public class AccessibilityNodeInfo {
  public final List<Integer> children = new ArrayList<>();
  public final Set<String> flags = new TreeSet<>();
  public int id = -1, actions;
  public CharSequence className, packageName, text;
  public Rect bounds;
  public View parent;

  public static AccessibilityNodeInfo obtain(View source) { return obtain(source, -1); }

  public static AccessibilityNodeInfo obtain(View source, int id) {
    UiThread.require("obtain");
    var info = new AccessibilityNodeInfo();
    info.id = id;
    return info;
  }

  public void addAction(int action) { actions |= action; }
  public void addChild(View root, int id) { children.add(id); }
  public void setParent(View parent) { this.parent = parent; }
  public void setBoundsInScreen(Rect bounds) { this.bounds = bounds; }
  public void setClassName(CharSequence name) { className = name; }
  public void setPackageName(CharSequence name) { packageName = name; }
  public void setText(CharSequence text) { this.text = text; }
  public void setAccessibilityFocused(boolean on) { flag("focused", on); }
  public void setCheckable(boolean on) { flag("checkable", on); }
  public void setChecked(boolean on) { flag("checked", on); }
  public void setClickable(boolean on) { flag("clickable", on); }
  public void setEnabled(boolean on) { flag("enabled", on); }
  public void setFocusable(boolean on) { flag("focusable", on); }
  public void setScrollable(boolean on) { flag("scrollable", on); }
  public void setVisibleToUser(boolean on) { flag("visible", on); }

  public void setHeading(boolean on) {
    Phone.since(28);
    flag("heading", on);
  }

  private void flag(String name, boolean on) {
    if (on) flags.add(name);
  }
}
