package android.content.res;

import android.os.LocaleList;

public class Configuration {
  public int uiMode = 0x11, densityDpi = Integer.getInteger("dpi");
  public float fontScale = 1;
  public String locale = "en-GB";

  public LocaleList getLocales() { return new LocaleList(locale); }
}
