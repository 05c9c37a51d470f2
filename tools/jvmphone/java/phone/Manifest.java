package phone;

import android.content.ActivityNotFoundException;
import android.content.ComponentName;
import android.content.Intent;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.InputSource;

/** Answers from the app's own AndroidManifest.xml. */
public final class Manifest {
  private static String read(String path) {
    try {
      return XPathFactory.newInstance().newXPath().evaluate(path.replaceAll("@(\\w+)", "@*[local-name()='$1']"),
          new InputSource(System.getProperty("manifest")));
    } catch (XPathExpressionException e) {
      throw new IllegalStateException(e);
    }
  }

  public static int target() { return Integer.parseInt(read("//uses-sdk/@targetSdkVersion")); }
  public static String library(String component) { return read("//*[@name='" + component + "']/meta-data/@value"); }
  public static boolean queries(String action) { return !read("//queries//action[@name='" + action + "']/@name").isEmpty(); }
  static boolean takesBackByCallback() { return read("//application/@enableOnBackInvokedCallback").equals("true"); }
  static String provider(String authority) { return read("//provider[@authorities='" + authority + "']/@name"); }

  static String classOf(String component) {
    return read("//activity-alias[@name='" + component + "']/@targetActivity | //activity[@name='" + component + "']/@name");
  }

  static ComponentName receiver(Intent intent) {
    String name = read("//*[intent-filter[action/@name='" + intent.getAction() + "' and data/@mimeType='" + intent.type + "']]/@name");
    if (name.isEmpty()) throw new ActivityNotFoundException();
    return new ComponentName(name);
  }
}
