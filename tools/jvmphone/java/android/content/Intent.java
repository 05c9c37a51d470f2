package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.HashMap;
import java.util.Map;

public class Intent {
  public final Map<String, Object> extras = new HashMap<>();
  private final String action;
  public String type;
  public Uri data;
  public int flags;
  public ComponentName component;

  public Intent(String action) { this.action = action; }

  public static Intent createChooser(Intent target, CharSequence title) { return target; }

  public String getAction() { return action; }
  public Uri getData() { return data; }
  public int getFlags() { return flags; }
  public ComponentName getComponent() { return component; }
  public CharSequence getCharSequenceExtra(String name) { return (CharSequence) extras.get(name); }
  public Parcelable getParcelableExtra(String name) { return (Parcelable) extras.get(name); }
  public void setClipData(ClipData clip) {}
  public Intent addCategory(String category) { return this; }

  public Intent addFlags(int more) {
    flags |= more;
    return this;
  }

  public Intent setType(String type) {
    this.type = type;
    return this;
  }

  public Intent putExtra(String name, String value) {
    extras.put(name, value);
    return this;
  }

  public Intent putExtra(String name, Parcelable value) {
    extras.put(name, value);
    return this;
  }
}
