package samplerun;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Semaphore;

/** The fast path: runs a program again and again in one JVM. drive/host.ts describes the lines and the mark. */
public class SamplerunHost {
  /** What outlives a class loader, or depends on the thread that runs it. A program that names any needs its own JVM. */
  private static final String[] SHARED = {"Thread", "Runtime", "Timer", "Locale", "Zone", "Map", "Set", "Hash", "reflect", "concurrent", ".stream."};
  private static final Semaphore ENDED = new Semaphore(0);
  private static final Map<String, String> SETTINGS = new HashMap<>();
  private static int exitCode;

  /** A variable of this run's environment. A JVM cannot change its own. */
  public static String setting(String name) {
    return SETTINGS.getOrDefault(name, System.getenv(name));
  }

  static void endRun(int code) {
    exitCode = code & 255;
    ENDED.release();
  }

  /** For a run that might go otherwise in a JVM of its own. */
  static void giveWay() {
    Runtime.getRuntime().halt(0);
  }

  static void serve(String mainClass, PrintStream out) throws Exception {
    String[] paths = System.getProperty("java.class.path").split(File.pathSeparator);
    URL[] places = new URL[paths.length];
    for (int at = 0; at < paths.length; at++) places[at] = new File(paths[at]).toURI().toURL();
    Properties properties = System.getProperties();
    // Nothing follows a run's line until the run asks, so the buffer takes none of its input.
    InputStream lines = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    for (String[] run; (run = nextRun(lines)) != null; ) {
      System.setProperties((Properties) properties.clone());
      SETTINGS.clear();
      for (String setting : texts(run, "e")) SETTINGS.put(setting.split("=", 2)[0], setting.split("=", 2)[1]);
      SamplerunClock.start();
      List<String> words = texts(run, "a");
      words.add(0, mainClass);
      new Thread(new SamplerunLauncher(new FreshClasses(places), words.toArray(new String[0])), "main").start();
      ENDED.acquire();
      out.print("\033_ended " + run[0] + " code " + exitCode + "\033\\");
      // The program has closed the output that all runs share.
      if (out.checkError()) giveWay();
    }
    giveWay();
  }

  /** The words of the next line that starts a run. Nothing, at the end of input. */
  private static String[] nextRun(InputStream lines) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int character; (character = lines.read()) >= 0; ) {
      if (character != '\n') line.append((char) character);
      else if (line.indexOf(">") == 0) return line.substring(1).split(" ");
      else line.setLength(0);
    }
    return null;
  }

  private static List<String> texts(String[] run, String kind) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int at = 1; at < run.length; at++) if (run[at].startsWith(kind)) texts.add(fromHex(run[at].substring(1)));
    return texts;
  }

  private static String fromHex(String hex) throws IOException {
    byte[] bytes = new byte[hex.length() / 2];
    for (int at = 0; at < bytes.length; at++) bytes[at] = (byte) Integer.parseInt(hex.substring(2 * at, 2 * at + 2), 16);
    return new String(bytes, System.getProperty("sun.jnu.encoding"));
  }

  /** Each run loads the program's classes anew, so that its static fields start afresh. */
  private static class FreshClasses extends URLClassLoader {
    private static final Class<?>[] KEPT = {SamplerunHost.class, SamplerunLauncher.class, SamplerunClock.class};

    FreshClasses(URL[] places) {
      super(places, ClassLoader.getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      boolean isTheJdks = name.startsWith("java.") && !name.startsWith("java.io.") && !name.endsWith("Exception");
      for (String part : SHARED) if (isTheJdks && name.contains(part)) giveWay();
      for (Class<?> kept : KEPT) if (name.equals(kept.getName())) return kept;
      return super.loadClass(name, resolve);
    }
  }
}
