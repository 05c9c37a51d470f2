package android.window;

public interface OnBackInvokedCallback {
  void onBackInvoked();

  /** Android 13 has this too, hidden. */
  default void onBackStarted() {}
}
