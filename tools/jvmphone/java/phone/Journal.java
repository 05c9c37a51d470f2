package phone;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the app has done to the phone, by subject, for the test to read. */
public final class Journal {
  private static final Map<String, List<String>> notes = new HashMap<>();

  public static synchronized void note(String subject, Object what) {
    notes.computeIfAbsent(subject, key -> new ArrayList<>()).add(what.toString());
  }

  /** Notes something that would go wrong on a phone. Any fault fails the test. */
  public static void fault(String what) { note("fault", what); }

  static synchronized void forget(String subject) { notes.remove(subject); }

  static synchronized List<String> read(String subject) { return List.copyOf(notes.getOrDefault(subject, List.of())); }
}
