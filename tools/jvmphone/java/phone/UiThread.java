package phone;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

public final class UiThread {
  private static final String NAME = "ui";
  private static final ExecutorService thread = Executors.newSingleThreadExecutor(work -> new Thread(work, NAME));

  public static boolean isCurrent() { return Thread.currentThread().getName().equals(NAME); }

  public static void require(String call) {
    if (!isCurrent()) Journal.fault(call + " was called off the UI thread");
  }

  public static void forbid(String call) {
    if (isCurrent()) Journal.fault(call + ", which can take long, was called on the UI thread");
  }

  public static void post(Runnable work) {
    thread.execute(() -> {
      try {
        work.run();
      } catch (RuntimeException | Error crash) {
        Journal.fault("the app has crashed: " + crash);
      }
    });
  }

  static <T> T call(Callable<T> work) throws Exception { return thread.submit(work).get(2, TimeUnit.MINUTES); }
}
