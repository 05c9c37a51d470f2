package android.os;

import phone.UiThread;

public class Handler {
  public Handler(Looper looper) {}

  public boolean post(Runnable work) {
    UiThread.post(work);
    return true;
  }
}
