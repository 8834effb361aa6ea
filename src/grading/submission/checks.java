import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;

/** Runs a Java program that hangs and prints stack samples for diagnostics.rs to parse. */
class StackSampler {
    public static void main(String[] arguments) throws Exception {
        Thread program = Thread.currentThread();
        // Use a different thread group so that the sampler is not counted as a program thread.
        Thread sampler = new Thread(program.getThreadGroup().getParent(), () -> sample(program));
        sampler.setDaemon(true);
        sampler.start();
        System.setOut(new PrintStream(new OutputStream() {
            public void write(int ignored) {}
        }));
        Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    static void sample(Thread program) {
        try {
            Thread.sleep(700);
            for (int count = 0; count < 20; count++) {
                Thread.sleep(10);
                System.err.println("lianliankan: stopped");
                for (StackTraceElement frame : program.getStackTrace()) {
                    System.err.println("  at " + frame);
                }
            }
        } catch (InterruptedException ignored) {
        }
        Runtime.getRuntime().halt(1);
    }
}
