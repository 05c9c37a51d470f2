package android.database;

import java.util.List;
import java.util.Objects;

/** Holds one row. */
public class MatrixCursor implements Cursor {
  private final List<String> columns;
  private Object[] row;

  public MatrixCursor(String[] columns) { this.columns = List.of(columns); }

  public void addRow(Object[] values) {
    if (values.length != columns.size()) throw new IllegalArgumentException("the row does not fit the columns");
    row = values;
  }

  @Override public boolean moveToFirst() { return row != null; }
  @Override public int getColumnIndex(String name) { return columns.indexOf(name); }
  @Override public String getString(int column) { return Objects.toString(row[column], null); }
  @Override public void close() {}
}
