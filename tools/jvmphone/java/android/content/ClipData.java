package android.content;

import android.net.Uri;

public record ClipData(Uri uri) {
  public static ClipData newRawUri(CharSequence label, Uri uri) { return new ClipData(uri); }
}
