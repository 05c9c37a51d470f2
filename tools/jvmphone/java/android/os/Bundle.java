package android.os;

import java.util.HashMap;
import java.util.Map;

public class Bundle {
  public final Map<String, String> strings = new HashMap<>();

  public String getString(String key) { return strings.get(key); }
}
