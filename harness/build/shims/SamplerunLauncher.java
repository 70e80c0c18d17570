package samplerun;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Properties;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;

/** Starts a program with an input that announces each read that would block. As a host, it does so again and again. */
public class SamplerunLauncher extends FileInputStream implements Runnable {
  private static final PrintStream OUT = System.out;
  private static final boolean IS_HOST = System.getenv("SAMPLERUN_HOST") != null;
  /** What outlives a class loader, or depends on the thread that runs it. A program that names any needs its own JVM. */
  private static final String[] SHARED = {"Thread", "Runtime", "Timer", "Locale", "Zone", "Map", "Set", "Hash", "reflect", "concurrent", ".stream."};
  private static final Semaphore ENDED = new Semaphore(0);
  private static final String SAMPLE_AFTER = System.getenv("SAMPLERUN_SAMPLE_AFTER");
  private static int linesToCome = SAMPLE_AFTER == null ? -1 : Integer.parseInt(SAMPLE_AFTER);
  private static int exitCode;
  private static final boolean HAS_ANY_MAIN = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

  private final ClassLoader loader;
  private final String[] words;
  private boolean isClosed;

  SamplerunLauncher(ClassLoader loader, String[] words) {
    super(FileDescriptor.in);
    this.loader = loader;
    this.words = words;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (isClosed) throw new IOException("Stream Closed");
    OUT.print(System.getenv("SAMPLERUN_WAIT_MARK"));
    OUT.flush();
    int count = super.read(bytes, offset, length);
    lineRead();
    if (IS_HOST && count > 0 && bytes[offset] == 4) exit(0);
    return count;
  }

  @Override
  public int available() {
    return 0;
  }

  @Override
  public void close() {
    isClosed = true;
  }

  /** The program's source calls this for System.exit. In a host its thread stops for good, and no finally block runs. */
  public static void exit(int code) {
    if (!IS_HOST) System.exit(code);
    // A host's greater codes stand for signals.
    exitCode = code == 0 ? 0 : 1;
    ENDED.release();
    new Semaphore(0).acquireUninterruptibly();
  }

  @Override
  public void run() {
    System.setOut(OUT);
    System.setErr(OUT);
    System.setIn(new BufferedInputStream(this));
    lineRead();
    Throwable thrown = null;
    try {
      callMain(Class.forName(words[0], false, loader), Arrays.copyOfRange(words, 1, words.length));
    } catch (InvocationTargetException wrapped) {
      thrown = wrapped.getCause();
    } catch (Throwable other) {
      thrown = other;
    }
    if (thrown != null) {
      // As the JVM shows it, without the frames that are ours.
      StackTraceElement[] frames = thrown.getStackTrace();
      int own = frames.length;
      while (own > 0 && isOurs(frames[own - 1])) own--;
      thrown.setStackTrace(Arrays.copyOf(frames, own));
      OUT.print("Exception in thread \"main\" ");
      thrown.printStackTrace(OUT);
      exit(1);
    }
    exitCode = 0;
    ENDED.release();
  }

  /** For a diagnosis. Once the last line is read, the output is dropped, and another thread tells where this one is. */
  private static void lineRead() {
    if (linesToCome-- != 0) return;
    final Thread program = Thread.currentThread();
    System.setOut(new PrintStream(new OutputStream() {
      @Override
      public void write(int dropped) {}
    }));
    System.setErr(System.out);
    new Thread() {
      @Override
      public void run() {
        for (int tick = 0; tick < 200; tick++) {
          LockSupport.parkNanos(2_000_000);
          StringBuilder mark = new StringBuilder("\033_at");
          for (StackTraceElement frame : program.getStackTrace()) {
            if (!isOurs(frame) && mark.length() < 1000) mark.append('\t').append(frame.getFileName()).append(':').append(frame.getLineNumber());
          }
          if (tick >= 100) OUT.print(mark + "\033\\");
        }
        OUT.flush();
        Runtime.getRuntime().halt(0);
      }
    }.start();
  }

  private static boolean isOurs(StackTraceElement frame) {
    return frame.getClassName().matches("(samplerun|java|jdk|sun)\\..*");
  }

  private static void callMain(Class<?> program, String[] args) throws Exception {
    Method main = mainOf(program);
    if (main == null) {
      OUT.println("Error: Main method not found in class " + program.getName());
      exit(1);
    }
    main.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = program.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
  }

  /** The method that this JVM would start, if any. Before Java 25 it must be public and static, and take the arguments. */
  private static Method mainOf(Class<?> program) {
    Class<?>[][] forms = HAS_ANY_MAIN ? new Class<?>[][] {{String[].class}, {}} : new Class<?>[][] {{String[].class}};
    for (Class<?>[] parameters : forms) {
      for (Class<?> owner = program; owner != null; owner = owner.getSuperclass()) {
        for (Method method : owner.getDeclaredMethods()) {
          if (!method.getName().equals("main") || !Arrays.equals(method.getParameterTypes(), parameters)) continue;
          int modifiers = method.getModifiers();
          boolean isOpen = HAS_ANY_MAIN ? !Modifier.isPrivate(modifiers) : Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers);
          if (isOpen && method.getReturnType() == void.class) return method;
        }
      }
    }
    return null;
  }

  /** The key for the mark that tells of a run's end, from the line that starts the run. Nothing, at the end of input. */
  private static String nextKey(FileInputStream lines) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int character; (character = lines.read()) >= 0; ) {
      if (character != '\n') line.append((char) character);
      else if (line.indexOf(">") == 0) return line.substring(1);
      else line.setLength(0);
    }
    return null;
  }

  public static void main(String[] words) throws Exception {
    if (!IS_HOST) {
      new SamplerunLauncher(ClassLoader.getSystemClassLoader(), words).run();
      return;
    }
    String[] paths = System.getProperty("java.class.path").split(File.pathSeparator);
    URL[] places = new URL[paths.length];
    for (int at = 0; at < paths.length; at++) places[at] = new File(paths[at]).toURI().toURL();
    Properties properties = System.getProperties();
    FileInputStream lines = new FileInputStream(FileDescriptor.in);
    for (String key; (key = nextKey(lines)) != null; ) {
      System.setProperties((Properties) properties.clone());
      new Thread(new SamplerunLauncher(new FreshClasses(places), words), "main").start();
      ENDED.acquire();
      OUT.print("\033_ended " + key + " " + exitCode + "\033\\");
      OUT.flush();
    }
  }

  /** Each run loads the program's classes anew, so that its static fields start afresh. */
  private static class FreshClasses extends URLClassLoader {
    FreshClasses(URL[] places) {
      super(places, ClassLoader.getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      boolean isTheJdks = name.startsWith("java.") && !name.startsWith("java.io.") && !name.endsWith("Exception");
      for (String part : SHARED) if (isTheJdks && name.contains(part)) Runtime.getRuntime().halt(0);
      return name.equals(SamplerunLauncher.class.getName()) ? SamplerunLauncher.class : super.loadClass(name, resolve);
    }
  }
}
