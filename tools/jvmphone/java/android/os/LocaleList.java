package android.os;

import java.util.Locale;

public class LocaleList {
  private final String tag;

  public LocaleList(String tag) { this.tag = tag; }

  public Locale get(int index) { return Locale.forLanguageTag(tag); }
  public String toLanguageTags() { return tag; }
}
