package android.speech.tts;

import android.content.Context;
import android.os.Bundle;
import java.util.Locale;
import phone.Journal;
import phone.UiThread;

public class TextToSpeech {
  public interface OnInitListener {
    void onInit(int status);
  }

  private static final int SUCCESS = 0, ERROR = -1, LANG_NOT_SUPPORTED = -2;

  private volatile boolean bound;
  private Locale language;

  public TextToSpeech(Context context, OnInitListener listener) {
    Journal.note("engine", "started");
    UiThread.post(() -> {
      bound = true;
      listener.onInit(SUCCESS);
    });
  }

  public int setLanguage(Locale locale) {
    language = locale;
    return bound ? SUCCESS : LANG_NOT_SUPPORTED;
  }

  public int speak(CharSequence text, int queueMode, Bundle parameters, String id) {
    if (!bound) return ERROR;
    Journal.note("spoken", language.getLanguage() + " " + text);
    return SUCCESS;
  }

  public void shutdown() { bound = false; }
}
