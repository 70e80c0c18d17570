package samplerun;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Stands in for the time of day. Once set, it moves only by a millisecond at each look and by each sleep, so every run sees the same. */
public class SamplerunClock {
  private static AtomicLong millis;

  static {
    start();
  }

  /** A host calls it again for each run. A JVM reads TZ only once, and on Windows never. */
  static void start() {
    String date = SamplerunHost.setting("SAMPLERUN_DATE");
    if (date != null) TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
    else if (millis != null) TimeZone.setDefault(null);
    millis = date == null ? null : new AtomicLong(Long.parseLong(date) * 1000);
  }

  public static long peek() {
    return millis == null ? System.currentTimeMillis() : millis.get();
  }

  public static long currentTimeMillis() {
    return millis == null ? System.currentTimeMillis() : millis.getAndIncrement();
  }

  public static <Kind extends Calendar> Kind setToNow(Kind calendar) {
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static Clock systemUTC() {
    return system(ZoneOffset.UTC);
  }

  public static Clock systemDefaultZone() {
    return system(ZoneId.systemDefault());
  }

  public static Clock system(ZoneId zone) {
    return millis == null ? Clock.system(zone) : new InZone(zone);
  }

  /** The argument of now() is a zone or a clock. */
  public static Clock system(Clock given) {
    return given;
  }

  public static void sleep(long length) throws InterruptedException {
    sleep(length, 0);
  }

  public static void sleep(long length, int nanos) throws InterruptedException {
    Thread.sleep(length, nanos);
    if (millis != null) millis.addAndGet(length);
  }

  public static void sleep(Duration length) throws InterruptedException {
    sleep(TimeUnit.MILLISECONDS, length.toMillis());
  }

  public static void sleep(TimeUnit unit, long length) throws InterruptedException {
    sleep(Math.max(0, unit.toMillis(length)));
  }

  private static class InZone extends Clock {
    private final ZoneId zone;

    InZone(ZoneId zone) {
      this.zone = zone;
    }

    @Override
    public ZoneId getZone() {
      return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
      return new InZone(other);
    }

    @Override
    public Instant instant() {
      return Instant.ofEpochMilli(currentTimeMillis());
    }
  }
}
