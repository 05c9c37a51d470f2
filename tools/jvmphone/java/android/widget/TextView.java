package android.widget;

import android.content.Context;
import android.text.Editable;
import android.text.TextWatcher;
import android.view.KeyEvent;
import android.view.View;
import java.util.ArrayList;
import java.util.List;
import phone.UiThread;

public class TextView extends View {
  public interface OnEditorActionListener {
    boolean onEditorAction(TextView view, int action, KeyEvent event);
  }

  private record Text(String text) implements Editable {
    @Override public int length() { return text.length(); }
    @Override public char charAt(int index) { return text.charAt(index); }
    @Override public CharSequence subSequence(int start, int end) { return text.subSequence(start, end); }
  }

  private final List<TextWatcher> watchers = new ArrayList<>();
  private String text = "";
  private int inputType;

  public TextView(Context context) { super(context); }

  public Editable getText() { return new Text(text); }
  public void setText(CharSequence next) { replaceEnd(text.length(), next.toString()); }
  public void addTextChangedListener(TextWatcher watcher) { watchers.add(watcher); }
  public int getInputType() { return inputType; }
  public void setInputType(int type) { setRawInputType(type); }
  public void setImeOptions(int options) {}
  public void setOnEditorActionListener(OnEditorActionListener listener) {}

  public void setRawInputType(int type) {
    UiThread.require("setInputType");
    inputType = type;
  }

  /** Is what a keyboard does, both when it types and when it turns letters into characters. */
  public void replaceEnd(int count, String with) {
    UiThread.require("setText");
    int start = text.length() - count;
    watchers.forEach(watcher -> watcher.beforeTextChanged(text, start, count, with.length()));
    text = text.substring(0, start) + with;
    watchers.forEach(watcher -> watcher.onTextChanged(text, start, count, with.length()));
    watchers.forEach(watcher -> watcher.afterTextChanged(getText()));
  }
}
