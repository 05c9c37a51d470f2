package android.graphics;

public class Rect {
  public int left, top, right, bottom;

  public Rect(int left, int top, int right, int bottom) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  @Override public String toString() { return left + " " + top + " " + right + " " + bottom; }
}
