package android.content.pm;

import android.os.Bundle;

public class ActivityInfo {
  public Bundle metaData;
}
