package android.util;

import phone.Journal;

public class Log {
  public static int e(String tag, String text) { return e(tag, text, null); }

  public static int e(String tag, String text, Throwable cause) {
    Journal.fault(tag + ": " + text + ": " + cause);
    return 0;
  }
}
