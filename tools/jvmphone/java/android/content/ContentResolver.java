package android.content;

import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import phone.Phone;
import phone.UiThread;

/** The address content://AUTHORITY/NAME is the file NAME in the phone's folder. Some authorities fail as real providers do. */
public class ContentResolver {
  public ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
    UiThread.forbid("openFileDescriptor");
    File path = uri.getAuthority().equals("full") ? new File("/dev/full") : new File(Phone.home, uri.getLastPathSegment());
    var descriptor = new ParcelFileDescriptor(path, mode.equals("r") ? "r" : "rw");
    switch (uri.getAuthority()) {
      case "offline" -> descriptor.peerError = new IOException("Remote error: the network is lost");
      case "detached" -> descriptor.peerError = new ParcelFileDescriptor.FileDescriptorDetachedException();
      default -> {}
    }
    return descriptor;
  }

  public Cursor query(Uri uri, String[] columns, String selection, String[] arguments, String order) {
    UiThread.forbid("query");
    if (uri.getAuthority().equals("nameless")) return null;
    var cursor = new MatrixCursor(new String[] {"_id", "_display_name"});
    cursor.addRow(new Object[] {1, uri.getLastPathSegment()});
    return cursor;
  }
}
