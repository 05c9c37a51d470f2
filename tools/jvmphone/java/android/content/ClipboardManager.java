package android.content;

public class ClipboardManager {
  private volatile CharSequence text;

  public CharSequence getText() { return text; }
  public void setText(CharSequence text) { this.text = text; }
}
