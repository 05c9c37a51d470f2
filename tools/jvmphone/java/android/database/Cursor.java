package android.database;

public interface Cursor {
  boolean moveToFirst();
  int getColumnIndex(String name);
  String getString(int column);
  void close();
}
