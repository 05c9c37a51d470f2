package android.view.accessibility;

import java.util.HashSet;
import java.util.Set;

public class AccessibilityManager {
  public interface TouchExplorationStateChangeListener {
    void onTouchExplorationStateChanged(boolean enabled);
  }

  private final Set<TouchExplorationStateChangeListener> listeners = new HashSet<>();
  private boolean enabled;

  public boolean isEnabled() { return enabled; }
  public boolean isTouchExplorationEnabled() { return enabled; }
  public boolean addTouchExplorationStateChangeListener(TouchExplorationStateChangeListener listener) { return listeners.add(listener); }

  public void turn(boolean on) {
    enabled = on;
    listeners.forEach(listener -> listener.onTouchExplorationStateChanged(on));
  }
}
