package samplerun;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;

/** Starts a program with an input that announces each read that would block. */
public class SamplerunLauncher extends FileInputStream implements Runnable {
  private static final PrintStream OUT = System.out;
  private static final boolean IS_HOST = System.getenv("SAMPLERUN_HOST") != null;
  private static final String SAMPLE_AFTER = System.getenv("SAMPLERUN_SAMPLE_AFTER");
  private static int linesToCome = SAMPLE_AFTER == null ? -1 : Integer.parseInt(SAMPLE_AFTER);
  /** Causes can go round in a circle. */
  private static final int MOST_CAUSES = 100;
  private static final boolean HAS_ANY_MAIN = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

  private final ClassLoader loader;
  private final String[] words;
  private boolean isClosed;
  private boolean isAtItsEnd;

  SamplerunLauncher(ClassLoader loader, String[] words) {
    super(FileDescriptor.in);
    this.loader = loader;
    this.words = words;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (isClosed) throw new IOException("Stream Closed");
    if (isAtItsEnd) return -1;
    OUT.print(System.getenv("SAMPLERUN_WAIT_MARK"));
    OUT.flush();
    int count = super.read(bytes, offset, length);
    lineRead();
    if (!IS_HOST || count < 2 || bytes[offset] != 4) return count;
    if (bytes[offset + 1] != '.') exit(0);
    isAtItsEnd = true;
    return -1;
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
    SamplerunHost.endRun(code);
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
    // Earlier runs may still hold some of the memory.
    if (IS_HOST && thrown instanceof OutOfMemoryError) SamplerunHost.giveWay();
    if (thrown != null) show(thrown);
    if (IS_HOST) SamplerunHost.endRun(thrown == null ? 0 : 1);
    else if (thrown != null) System.exit(1);
  }

  /** As the JVM shows it, without the frames that are ours. */
  private static void show(Throwable thrown) {
    Throwable link = thrown;
    for (int depth = 0; link != null && depth < MOST_CAUSES; depth++, link = link.getCause()) {
      StackTraceElement[] frames = link.getStackTrace();
      int own = frames.length;
      while (own > 0 && isOurs(frames[own - 1])) own--;
      link.setStackTrace(Arrays.copyOf(frames, own));
    }
    OUT.print("Exception in thread \"main\" ");
    thrown.printStackTrace(OUT);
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

  public static void main(String[] words) throws Exception {
    if (IS_HOST) SamplerunHost.serve(words[0], OUT);
    else new SamplerunLauncher(ClassLoader.getSystemClassLoader(), words).run();
  }
}
