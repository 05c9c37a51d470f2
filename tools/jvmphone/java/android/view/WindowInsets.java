package android.view;

import phone.Display;
import phone.Phone;

public class WindowInsets {
  public int getSystemWindowInsetTop() { return Display.pixels(24); }
  public int getSystemWindowInsetBottom() { return Display.pixels(Phone.keyboard.showing ? 260 : 16); }
  public int getSystemWindowInsetLeft() { return 0; }
  public int getSystemWindowInsetRight() { return 0; }
}
