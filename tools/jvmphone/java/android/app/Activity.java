package android.app;

import android.content.ContextWrapper;
import android.content.Intent;
import android.content.res.Configuration;
import android.os.Bundle;
import android.view.View;
import android.view.ViewGroup;
import android.view.Window;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.util.HashSet;
import java.util.Set;
import phone.Journal;
import phone.OtherApps;
import phone.Phone;
import phone.UiThread;

/** The methods that Android has as protected are reached through the ones named perform…, as there. */
public class Activity extends ContextWrapper {
  public final Window window = new Window();
  public final Set<OnBackInvokedCallback> backCallbacks = new HashSet<>();
  public Intent intent;

  public Window getWindow() { return window; }
  public Intent getIntent() { return intent; }
  public View findViewById(int id) { return window.decor; }
  public void addContentView(View view, ViewGroup.LayoutParams params) { window.decor.addView(view, params); }
  public void startActivityForResult(Intent intent, int request) { OtherApps.start(intent, request); }
  public void setVolumeControlStream(int stream) {}
  public void onBackPressed() { Journal.note("left", true); }
  public void onConfigurationChanged(Configuration configuration) {}

  public void runOnUiThread(Runnable work) {
    if (UiThread.isCurrent()) work.run();
    else UiThread.post(work);
  }

  public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
    Phone.since(33);
    return (priority, callback) -> backCallbacks.add(callback);
  }

  protected void onCreate(Bundle saved) {}
  protected void onNewIntent(Intent intent) {}
  protected void onActivityResult(int request, int result, Intent data) {}
  protected void onResume() {}
  protected void onPause() {}
  protected void onStop() {}
  protected void onDestroy() {}

  public void performCreate(Bundle saved) { onCreate(saved); }
  public void performNewIntent(Intent intent) { onNewIntent(intent); }
  public void performResult(int request, int result, Intent data) { onActivityResult(request, result, data); }
  public void performResume() { onResume(); }
  public void performPause() { onPause(); }
  public void performStop() { onStop(); }
  public void performDestroy() { onDestroy(); }
}
