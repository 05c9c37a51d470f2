package phone;

/** The native half of the phone, in ../../native. */
public final class Device {
  public static final int KEY = 1, MOTION = 2;
  /** What became of an input event. */
  public static final int UNHANDLED = 0, HANDLED = 1, PREDISPATCHED = 2;

  public static native void create(Object activity, String library, int dpi);
  public static native void resume();
  public static native void configure();
  public static native void destroy();

  static native void showSurface(int width, int height);
  static native void resizeSurface(int width, int height);
  static native void hideSurface();
  static native int pixel(int x, int y);

  /** Waits until the app has finished with the event. */
  static native int input(int type, int action, float x, float y, boolean beforeKeyboard);

  public static native boolean isPlaying();
  /** Returns the loudest sample since the last call. */
  static native float listen();
  static native void unplugHeadphones();
}
