package android.view;

public class KeyCharacterMap {
  public static class UnavailableException extends RuntimeException {}

  public static KeyCharacterMap load(int device) { return new KeyCharacterMap(); }
  public int get(int keyCode, int metaState) { return 0; }
}
