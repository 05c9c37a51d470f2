package android.app;

import android.content.res.Configuration;
import android.os.Bundle;
import phone.Device;
import phone.Manifest;
import phone.Phone;

public class NativeActivity extends Activity {
  @Override
  protected void onCreate(Bundle saved) {
    String library = System.mapLibraryName(Manifest.library(getIntent().getComponent().name()));
    Device.create(this, System.getProperty("java.library.path") + "/" + library, Phone.configuration.densityDpi);
  }

  @Override protected void onResume() { Device.resume(); }
  @Override protected void onDestroy() { Device.destroy(); }
  @Override public void onConfigurationChanged(Configuration configuration) { Device.configure(); }
}
