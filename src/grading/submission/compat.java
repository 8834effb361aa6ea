package compat;

/** Skips short pauses, which are only cosmetic, unless threads may rely on them for ordering. */
public class Shim {
    public static class Thread {
        public static void sleep(long milliseconds) throws InterruptedException {
            java.lang.Thread current = java.lang.Thread.currentThread();
            boolean isAlone = java.lang.Thread.activeCount() == 1 && !current.isInterrupted();
            boolean isShort = 0 <= milliseconds && milliseconds < 10_000;
            if (!isAlone || !isShort) java.lang.Thread.sleep(milliseconds);
        }

        public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
            sleep(milliseconds);
        }

        public static void sleep(java.time.Duration time) throws InterruptedException {
            TimeUnit.MILLISECONDS.sleep(time.toMillis());
        }
    }

    public enum TimeUnit {
        SECONDS, MILLISECONDS;

        public void sleep(long count) throws InterruptedException {
            if (count > 0) Thread.sleep(java.util.concurrent.TimeUnit.valueOf(name()).toMillis(count));
        }
    }
}
