package phone;

import android.app.Activity;
import android.os.Build;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowInsets;
import android.window.OnBackInvokedCallback;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.imageio.ImageIO;

/** The screen, and the fingers and keys on it. */
public final class Display {
  /** The window is not in the screen's corner, as when two apps share it. */
  public static final int WINDOW_X = 7, WINDOW_Y = 50;

  private static final int KEY_DOWN = 0, KEY_UP = 1;
  private static final Map<String, Integer> MOTIONS = Map.of("down", 0, "up", 1, "move", 2, "cancel", 3, "hover", 7, "enter", 9, "exit", 10);

  static int width = pixels(360), height = pixels(740);

  public static int pixels(int dp) { return dp * Phone.configuration.densityDpi / 160; }

  public static void applyInsets(boolean withLayout) {
    View decor = Lifecycle.activity.window.decor;
    if (decor.insetsListener != null) Objects.requireNonNull(decor.insetsListener.onApplyWindowInsets(decor, new WindowInsets()));
    if (withLayout) decor.layoutListener.onLayoutChange(decor, 0, 0, width, height, 0, 0, 0, 0);
  }

  static void rotate() {
    int before = width;
    width = height;
    height = before;
    Lifecycle.activity.onConfigurationChanged(Phone.configuration);
    applyInsets(true);
    Device.resizeSurface(width, height);
  }

  /** An event goes to the native code first, and to the views if that leaves it. */
  static void motion(String name, float x, float y) throws Exception {
    int action = MOTIONS.get(name);
    if (Device.input(Device.MOTION, action, x, y, false) != Device.HANDLED && action >= MOTIONS.get("hover")) {
      UiThread.call(() -> Lifecycle.activity.window.decor.dispatchHoverEvent(new MotionEvent(action, x + WINDOW_X, y + WINDOW_Y)));
    }
  }

  static void back() throws Exception {
    boolean byCallback = Build.VERSION.SDK_INT >= 33 && Manifest.takesBackByCallback() || Build.VERSION.SDK_INT >= 36 && Manifest.target() >= 36;
    if (!byCallback && !Phone.keyboard.showing) {
      for (int action : List.of(KEY_DOWN, KEY_UP)) {
        if (Device.input(Device.KEY, action, 0, 0, true) != Device.PREDISPATCHED) Journal.fault("a key was not offered to the keyboard first");
        Device.input(Device.KEY, action, 0, 0, false);
      }
    }
    UiThread.post(() -> {
      Activity activity = Lifecycle.activity;
      if (Phone.keyboard.showing) Phone.keyboard.show(false);
      else if (!byCallback) activity.onBackPressed();
      else if (activity.backCallbacks.isEmpty()) Journal.fault("Back has left the app, which has no callback for it");
      else activity.backCallbacks.forEach(Display::invoke);
    });
  }

  private static void invoke(OnBackInvokedCallback callback) {
    callback.onBackStarted();
    callback.onBackInvoked();
  }

  static void screenshot(File file) throws IOException {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) image.setRGB(x, y, Device.pixel(x, y));
    }
    ImageIO.write(image, "png", file);
  }
}
