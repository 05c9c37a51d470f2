package phone;

import android.content.ActivityNotFoundException;
import android.content.ContentProvider;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The file picker, and the apps that send things to Chuhe or take them from it. */
public final class OtherApps {
  private static final String TEXT = "android.intent.extra.TEXT", STREAM = "android.intent.extra.STREAM", TITLE = "android.intent.extra.TITLE";
  private static final int GRANT_READ = 1, RESULT_OK = -1, RESULT_CANCELED = 0;

  private static Intent started;
  private static int request;

  public static void start(Intent intent, int requestCode) {
    UiThread.require("startActivity");
    if (Phone.broken.contains("picker")) throw new ActivityNotFoundException();
    started = intent;
    request = requestCode;
    UiThread.post(requestCode == 0 ? Lifecycle::pause : Lifecycle::stop); // the sheet leaves the app in sight
    Journal.note("started", intent.getAction() + " " + intent.extras.getOrDefault(TITLE, intent.type));
  }

  /** Closes the picker with an address, or with none if that is empty. */
  static void pick(String uri) {
    var result = new Intent(null);
    result.data = Uri.parse(uri);
    Lifecycle.activity.performResult(request, uri.isEmpty() ? RESULT_CANCELED : RESULT_OK, uri.isEmpty() ? null : result);
    Lifecycle.resume();
  }

  /** Opens or shares something with Chuhe. It is a file if it is an address. */
  static void send(String action, String type, String what) {
    var intent = new Intent("android.intent.action." + action).setType(type);
    if (action.equals("VIEW")) intent.data = Uri.parse(what);
    else if (what.contains("://")) intent.putExtra(STREAM, Uri.parse(what));
    else intent.putExtra(TEXT, what);
    intent.component = Manifest.receiver(intent);
    Lifecycle.deliver(intent);
  }

  /** Returns the text or the address that Chuhe has shared. */
  static String shared() {
    if (!started.extras.containsKey(STREAM)) return started.getCharSequenceExtra(TEXT).toString();
    if (started.flags != GRANT_READ) Journal.fault("a file was shared with the flags " + started.flags);
    return started.getParcelableExtra(STREAM).toString();
  }

  /** Returns a shared file's name, size, type and content, or nothing if the provider refuses it. */
  static List<String> read(Uri uri) throws IOException, ReflectiveOperationException {
    var provider = (ContentProvider) Class.forName(Manifest.provider(uri.getAuthority())).getConstructor().newInstance();
    provider.onCreate();
    ParcelFileDescriptor descriptor;
    try {
      descriptor = provider.openFile(uri, "rw");
    } catch (FileNotFoundException refused) {
      return List.of();
    }
    var content = new byte[(int) descriptor.file.length()];
    descriptor.file.readFully(content);
    try {
      descriptor.file.write(0);
      Journal.fault("another app could write to the shared file");
    } catch (IOException readOnly) {
      descriptor.close();
    }
    Cursor cursor = provider.query(uri, new String[] {"_size", "_data", "_display_name"}, null, null, null);
    return List.of(cursor.getString(2), cursor.getString(0), provider.getType(uri), new String(content, StandardCharsets.UTF_8));
  }
}
