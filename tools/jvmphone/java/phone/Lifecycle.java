package phone;

import android.app.Activity;
import android.content.ComponentName;
import android.content.Intent;
import android.os.Bundle;

/** Takes the activity through its states, on the UI thread. */
final class Lifecycle {
  /** What a home screen keeps from the first release. */
  private static final String ICON = "org.golang.app.GoNativeActivity";

  static Activity activity;
  private static boolean resumed, hasSurface;

  static void launch() {
    var intent = new Intent("android.intent.action.MAIN");
    intent.component = new ComponentName(ICON);
    deliver(intent);
  }

  static void deliver(Intent intent) {
    if (activity == null) {
      create(intent, null);
      return;
    }
    pause();
    activity.performNewIntent(intent);
    resume();
  }

  /** Is what Android does for a change that the manifest does not take on, or after it has ended the activity to save memory. */
  static void recreate() {
    Intent intent = activity.intent;
    destroy();
    create(intent, new Bundle());
  }

  private static void create(Intent intent, Bundle saved) {
    try {
      activity = (Activity) Class.forName(Manifest.classOf(intent.component.name())).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    activity.intent = intent;
    activity.performCreate(saved);
    resume();
  }

  static void resume() {
    activity.performResume();
    resumed = true;
    if (hasSurface) return;
    hasSurface = activity.window.decor.attached = true;
    Display.applyInsets(true);
    Device.showSurface(Display.width, Display.height);
  }

  static void pause() {
    if (resumed) activity.performPause();
    resumed = false;
  }

  static void stop() {
    pause();
    if (!hasSurface) return;
    hasSurface = false;
    Device.hideSurface();
    activity.performStop();
  }

  static void destroy() {
    stop();
    activity.performDestroy();
    activity = null;
  }
}
