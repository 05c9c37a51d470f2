package android.content.res;

import phone.Phone;

public class Resources {
  public Configuration getConfiguration() { return Phone.configuration; }
}
