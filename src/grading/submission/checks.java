import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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
        launch(Class.forName(arguments[0]));
    }

    /** Calls main as JDK 25 does, using only features that JDK 8 can compile. */
    static void launch(Class<?> type) throws Exception {
        Method main = findMain(type, String[].class);
        Object[] arguments = {new String[0]};
        if (main == null) {
            main = findMain(type);
            arguments = new Object[0];
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, arguments);
    }

    /** Returns the declared or inherited main method with these parameters, or null. */
    static Method findMain(Class<?> type, Class<?>... parameters) {
        List<Method> methods = new ArrayList<>(Arrays.asList(type.getMethods()));
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            methods.addAll(Arrays.asList(owner.getDeclaredMethods()));
        }
        for (Method method : methods) {
            if (method.getName().equals("main")
                    && Arrays.equals(method.getParameterTypes(), parameters)
                    && method.getReturnType() == void.class
                    && !Modifier.isPrivate(method.getModifiers())) {
                return method;
            }
        }
        return null;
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
