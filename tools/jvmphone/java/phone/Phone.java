package phone;

import android.content.ClipboardManager;
import android.content.res.Configuration;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.view.accessibility.AccessibilityManager;
import android.view.inputmethod.InputMethodManager;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plays Android. It reads one command to a line, and answers each with one line on descriptor 3, since Fyne takes over
 * the standard output. The words of both are URL-encoded. An answer's first word is ok or error.
 */
public final class Phone {
  public static final File home = new File(System.getProperty("home"));
  public static final Configuration configuration = new Configuration();
  public static final AccessibilityManager accessibility = new AccessibilityManager();
  public static final AudioManager audio = new AudioManager();
  public static final ClipboardManager clipboard = new ClipboardManager();
  public static final InputMethodManager keyboard = new InputMethodManager();
  /** The services that throw, and "picker" if there is none. */
  public static final Set<String> broken = ConcurrentHashMap.newKeySet();

  /** Begins each method that an older Android lacks. */
  public static void since(int level) {
    if (Build.VERSION.SDK_INT >= level) return;
    Journal.fault("something of API level " + level + " was used");
    throw new NoSuchMethodError();
  }

  public static void main(String[] args) throws IOException {
    System.loadLibrary("android");
    try (var commands = new BufferedReader(new InputStreamReader(System.in)); var answers = new PrintStream("/dev/fd/3")) {
      for (String line; (line = commands.readLine()) != null; ) {
        answers.println(answer(Stream.of(line.split(" ", -1)).map(word -> URLDecoder.decode(word, StandardCharsets.UTF_8)).toArray(String[]::new)));
      }
    }
    Runtime.getRuntime().halt(0);
  }

  private static String answer(String[] words) {
    try {
      return "ok" + encode(obey(words));
    } catch (Exception | LinkageError failure) {
      failure.printStackTrace();
      return "error" + encode(List.of(failure));
    }
  }

  private static String encode(List<?> words) {
    return words.stream().map(word -> " " + URLEncoder.encode(word.toString(), StandardCharsets.UTF_8)).collect(Collectors.joining());
  }

  private static List<?> obey(String[] words) throws Exception {
    switch (words[0]) {
      case "journal": return Journal.read(words[1]);
      case "listen": return List.of(Device.listen());
      case "pixel": return List.of(Device.pixel(Integer.parseInt(words[1]), Integer.parseInt(words[2])));
      case "read": return OtherApps.read(Uri.parse(words[1]));
      case "nodes": return UiThread.call(ScreenReader::nodes);
      case "shared": return List.of(UiThread.call(OtherApps::shared));
      case "act": return List.of(UiThread.call(() -> ScreenReader.act(Integer.parseInt(words[1]), Integer.parseInt(words[2]))));
      case "forget": Journal.forget(words[1]); break;
      case "motion": Display.motion(words[1], Float.parseFloat(words[2]), Float.parseFloat(words[3])); break;
      case "back": Display.back(); break;
      case "screenshot": Display.screenshot(new File(words[1])); break;
      default: UiThread.call(Executors.callable(() -> change(words)));
    }
    return List.of();
  }

  private static void change(String[] words) {
    switch (words[0]) {
      case "launch" -> Lifecycle.launch();
      case "resume" -> Lifecycle.resume();
      case "pause" -> Lifecycle.pause();
      case "stop" -> Lifecycle.stop();
      case "destroy" -> Lifecycle.destroy();
      case "recreate" -> Lifecycle.recreate();
      case "rotate" -> Display.rotate();
      case "set" -> set(words[1], words[2]);
      case "break" -> broken.add(words[1]);
      case "type" -> keyboard.field.replaceEnd(Integer.parseInt(words[1]), words[2]);
      case "copy" -> clipboard.setText(words[1]);
      case "pick" -> OtherApps.pick(words[1]);
      case "send" -> OtherApps.send(words[1], words[2], words[3]);
      case "unplug" -> Device.unplugHeadphones();
      default -> throw new IllegalArgumentException("unknown command " + words[0]);
    }
  }

  private static void set(String setting, String value) {
    boolean on = value.equals("on");
    switch (setting) {
      case "reader" -> accessibility.turn(on);
      case "call" -> audio.call(on);
      case "music" -> audio.otherMusic(on);
      case "zone" -> TimeZone.setDefault(TimeZone.getTimeZone(value));
      case "night" -> configure(() -> configuration.uiMode = on ? 0x21 : 0x11);
      case "font" -> configure(() -> configuration.fontScale = Float.parseFloat(value));
      case "locale" -> configure(() -> configuration.locale = value);
      default -> throw new IllegalArgumentException("unknown setting " + setting);
    }
  }

  private static void configure(Runnable change) {
    change.run();
    if (Lifecycle.activity != null) Lifecycle.activity.onConfigurationChanged(configuration);
  }
}
