package android.view.accessibility;

import android.view.View;
import java.util.ArrayList;
import java.util.List;

public class AccessibilityRecord {
  private final List<CharSequence> text = new ArrayList<>();
  public int source;

  public List<CharSequence> getText() { return text; }
  public void setSource(View root, int id) { source = id; }
  public void setClassName(CharSequence name) {}
  public void setEnabled(boolean enabled) {}
}
