package android.view.accessibility;

public class AccessibilityEvent extends AccessibilityRecord {
  public int type;

  public static AccessibilityEvent obtain(int type) {
    var event = new AccessibilityEvent();
    event.type = type;
    return event;
  }

  public void setPackageName(CharSequence name) {}
  public void setContentChangeTypes(int types) {}
}
