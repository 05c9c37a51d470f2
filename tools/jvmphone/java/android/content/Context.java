package android.content;

import android.content.pm.PackageManager;
import android.content.res.Resources;
import android.os.Build;
import java.io.File;
import phone.OtherApps;
import phone.Phone;
import phone.UiThread;

public class Context {
  private volatile boolean hasClipboard;

  public Context getApplicationContext() { return new ContextWrapper(); }
  public File getFilesDir() { return folder("files"); }
  public File getCacheDir() { return folder("cache"); }
  public PackageManager getPackageManager() { return new PackageManager(); }
  public ContentResolver getContentResolver() { return new ContentResolver(); }
  public Resources getResources() { return new Resources(); }
  public void startActivity(Intent intent) { OtherApps.start(intent, 0); }

  public Object getSystemService(String name) {
    if (Phone.broken.contains(name)) throw new IllegalStateException("the service has died");
    return switch (name) {
      case "accessibility" -> Phone.accessibility;
      case "audio" -> Phone.audio;
      case "clipboard" -> clipboard();
      case "input_method" -> Phone.keyboard;
      default -> null;
    };
  }

  /** Each context makes its own on first use. Before Android 9 that needs a thread with a Looper. */
  private ClipboardManager clipboard() {
    hasClipboard |= Build.VERSION.SDK_INT >= 28 || UiThread.isCurrent();
    if (!hasClipboard) throw new RuntimeException("Can't create handler inside thread that has not called Looper.prepare()");
    return Phone.clipboard;
  }

  private static File folder(String name) {
    var folder = new File(Phone.home, name);
    folder.mkdirs();
    return folder;
  }
}
