package android.media;

import phone.Device;
import phone.Journal;

public class AudioManager {
  public interface OnAudioFocusChangeListener {
    void onAudioFocusChange(int change);
  }

  private static final int GAIN = 1, LOSS = -1, LOSS_TRANSIENT = -2, MODE_IN_CALL = 2, GRANTED = 1;

  private OnAudioFocusChangeListener holder;
  private boolean inCall, otherMusic;

  public int getMode() { return inCall ? MODE_IN_CALL : 0; }
  public boolean isMusicActive() { return otherMusic || Device.isPlaying(); }

  public int requestAudioFocus(OnAudioFocusChangeListener listener, int stream, int kind) {
    if (otherMusic) Journal.fault("the player's own music was stopped");
    holder = listener;
    return GRANTED;
  }

  public int abandonAudioFocus(OnAudioFocusChangeListener listener) {
    if (listener.equals(holder)) holder = null;
    return GRANTED;
  }

  public void call(boolean begins) {
    inCall = begins;
    if (holder != null) holder.onAudioFocusChange(begins ? LOSS_TRANSIENT : GAIN);
  }

  public void otherMusic(boolean begins) {
    otherMusic = begins;
    if (begins && holder != null) {
      holder.onAudioFocusChange(LOSS);
      holder = null;
    }
  }
}
