package android.view.inputmethod;

import android.os.Build;
import android.os.IBinder;
import android.view.View;
import android.widget.TextView;
import phone.Display;
import phone.Journal;
import phone.Manifest;
import phone.UiThread;

/** Also the keyboard. */
public class InputMethodManager {
  public volatile boolean showing;
  public TextView field;

  public void restartInput(View view) { UiThread.require("restartInput"); }

  public boolean showSoftInput(View view, int flags) {
    field = (TextView) view;
    show(true);
    return true;
  }

  public boolean hideSoftInputFromWindow(IBinder window, int flags) {
    UiThread.post(() -> show(false));
    return true;
  }

  public void show(boolean show) {
    if (show == showing) return;
    showing = show;
    Journal.note("keyboard", show ? "class " + (field.getInputType() & 0xf) : "hidden");
    Display.applyInsets(Build.VERSION.SDK_INT < 30 || Manifest.target() < 30);
  }
}
