package android.content.pm;

import android.content.ComponentName;
import android.content.Intent;
import android.os.Build;
import android.os.Bundle;
import java.util.List;
import phone.Manifest;

public class PackageManager {
  public static class NameNotFoundException extends Exception {}

  public ActivityInfo getActivityInfo(ComponentName component, int flags) {
    var info = new ActivityInfo();
    info.metaData = new Bundle();
    info.metaData.strings.put("android.app.lib_name", Manifest.library(component.name()));
    return info;
  }

  public List<String> queryIntentServices(Intent intent, int flags) {
    return Build.VERSION.SDK_INT < 30 || Manifest.queries(intent.getAction()) ? List.of("an engine") : List.of();
  }
}
